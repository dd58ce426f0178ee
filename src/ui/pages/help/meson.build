ui_sources += files(
  'tf-about-page.c',
  'tf-help-page.c',
  'tf-shortcuts-page.c',
  'tf-shortcuts.c',
)
ui_resources += [
  'pages/help/help.css',
]
