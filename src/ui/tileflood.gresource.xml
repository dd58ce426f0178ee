<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tileflood">
    <file>style.css</file>
    <file>board/tf-status-bar.ui</file>
    <file>pages/tf-play-buttons.ui</file>
    <file>pages/tf-play-page.ui</file>
    <file>pages/tf-replay-page.ui</file>
    <file>pages/tf-sheet.ui</file>
    <file>preferences/tf-color-editor.ui</file>
    <file>preferences/tf-preferences.ui</file>
    <file>tf-window.ui</file>
    <file>widgets/tf-toast.ui</file>
  </gresource>
  <gresource prefix="/tileflood/icons/scalable/actions">
    <file alias="tf-perfect-symbolic.svg">icons/tf-perfect-symbolic.svg</file>
    <file alias="tf-solved-symbolic.svg">icons/tf-solved-symbolic.svg</file>
    <file alias="tileflood.svg">../../data/icons/tileflood.svg</file>
  </gresource>
</gresources>
