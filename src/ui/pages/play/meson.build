ui_sources += files(
  'tf-play-buttons.c',
  'tf-play-page.c',
)
ui_resources += [
  'pages/play/tf-play-buttons.ui',
  'pages/play/tf-play-page.ui',
]
