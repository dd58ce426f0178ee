<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tileflood/levels">
    <file>classic.tsv</file>
    <file>contents.ini</file>
    <file>cross.tsv</file>
    <file>free.tsv</file>
  </gresource>
</gresources>
