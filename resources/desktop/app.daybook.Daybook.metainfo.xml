<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.daybook.Daybook</id>
  <name>Daybook</name>
  <summary>A local memory that you and Claude share</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Daybook keeps a journal, a tree of memories and short notes in one file on your computer. Claude and other MCP
      clients read and write it, and its window lets you see, correct and undo whatever they did.
    </p>
  </description>
  <launchable type="desktop-id">daybook.desktop</launchable>
  <provides>
    <binary>daybook</binary>
    <binary>daybook-gui</binary>
  </provides>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
