# The templates have plain names, so that the application id stays in one place.
ids = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'BINDIR': get_option('prefix') / get_option('bindir'),
}
po_dir = meson.project_source_root() / 'po'

desktop_entry = i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'tileflood.desktop.in', output: '@PLAINNAME@', configuration: ids),
  output: app_id + '.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: 'tileflood.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: ids,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'tileflood.service.in',
  output: app_id + '.service',
  configuration: ids,
  install_dir: datadir / 'dbus-1' / 'services',
)

install_data('icons/tileflood.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_data('icons/tileflood-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)

subdir('levels')
