# Sources arrive with the window.
