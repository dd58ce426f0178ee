# The compiled catalogs, for tests to depend on.
translations = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-location=file', '--copyright-holder=The Tileflood developers'],
)[0]
