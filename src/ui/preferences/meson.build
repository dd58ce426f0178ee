ui_sources += files(
  'tf-color-editor.c',
  'tf-preferences.c',
)
ui_resources += [
  'preferences/tf-color-editor.ui',
  'preferences/tf-preferences.ui',
]
