# Read here, and not by the i18n module, so that a new language sets the build up again.
languages = []
catalogs = []
foreach line : import('fs').read('LINGUAS').split('\n')
  foreach language : line.split('#')[0].split()
    languages += language
    catalogs += files(language + '.po')
  endforeach
endforeach

# The compiled catalogs, for tests to depend on.
translations = i18n.gettext(meson.project_name(),
  preset: 'glib',
  languages: languages,
  args: ['--add-location=file', '--copyright-holder=The Tileflood developers'],
)[0]
