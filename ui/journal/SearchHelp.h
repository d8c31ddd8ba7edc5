#pragma once

class QWidget;

namespace daybook {

/// Opens a table of what can be typed into the search field.
void showSearchHelp(QWidget *parent);

} // namespace daybook
