config = configuration_data()
config.set_quoted('TF_APP_ID', app_id)
config.set_quoted('TF_VERSION', meson.project_version())
config.set_quoted('TF_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('TF_SCHEMA_DIR', datadir / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Each layer is a static library that links only the layers below it.
subdir('core')
subdir('vision')
subdir('solve')
subdir('modes')
subdir('formats')
subdir('game')
subdir('store')
subdir('cli')
subdir('ui')
