ui_sources += files(
  'tf-about-page.c',
  'tf-help-page.c',
  'tf-shortcuts-page.c',
)
ui_resources += [
  'pages/help/help.css',
]
