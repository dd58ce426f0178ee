<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/tileflood/levels">
    <file>contents.ini</file>
    <file>archipelago.tsv</file>
    <file>bridges.tsv</file>
    <file>clean-sweep.tsv</file>
    <file>crosses.tsv</file>
    <file>cutouts.tsv</file>
    <file>facets.tsv</file>
    <file>finishing-touch.tsv</file>
    <file>fireflies.tsv</file>
    <file>first-steps.tsv</file>
    <file>groundwork.tsv</file>
    <file>hive.tsv</file>
    <file>honeycomb.tsv</file>
    <file>labyrinths.tsv</file>
    <file>lights-out.tsv</file>
    <file>open-water.tsv</file>
    <file>overlaps.tsv</file>
    <file>patience.tsv</file>
    <file>ripples.tsv</file>
    <file>rising-tide.tsv</file>
    <file>row-by-row.tsv</file>
    <file>small-beginnings.tsv</file>
    <file>tapestries.tsv</file>
  </gresource>
</gresources>
