ui_sources += files(
  'tf-levels-page.c',
)
ui_resources += [
  'pages/levels/levels.css',
]
