# The templates have plain names, so that the application id stays in one place.
ids = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'BINDIR': get_option('prefix') / get_option('bindir'),
}

# Unlike i18n.merge_file(), this runs again when a translation changes.
translate = [find_program('msgfmt'), '-d', meson.project_source_root() / 'po']
translate += ['--template=@INPUT@', '--output-file=@OUTPUT@']

desktop_entry = custom_target(
  input: configure_file(input: 'tileflood.desktop.in', output: '@PLAINNAME@', configuration: ids),
  output: app_id + '.desktop',
  command: [translate, '--desktop'],
  depend_files: catalogs,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = custom_target(
  input: configure_file(
    input: 'tileflood.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: ids,
  ),
  output: app_id + '.metainfo.xml',
  command: [translate, '--xml'],
  depend_files: catalogs,
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'tileflood.service.in',
  output: app_id + '.service',
  configuration: ids,
  install_dir: datadir / 'dbus-1' / 'services',
)

schema = configure_file(
  input: 'tileflood.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: ids,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For the tests, and for running the game before it is installed.
compiled_schemas = custom_target('compiled_schemas',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

install_data('icons/tileflood.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
# On X11, GTK would otherwise load an SVG library, 8 MB of it, for the window's icon alone.
# Made by: rsvg-convert -w 48 tileflood.svg
install_data('icons/tileflood-48.png',
  rename: app_id + '.png',
  install_dir: datadir / 'icons' / 'hicolor' / '48x48' / 'apps',
)
install_data('icons/tileflood-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)

subdir('levels')
subdir('man')
