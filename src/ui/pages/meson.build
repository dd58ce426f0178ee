ui_sources += files(
  'tf-sheet.c',
)
ui_resources += [
  'pages/tf-sheet.ui',
]

subdir('daily')
subdir('help')
subdir('levels')
subdir('play')
subdir('review')
subdir('statistics')
