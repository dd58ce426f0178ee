ui_sources += files(
  'tf-mode-sheet.c',
)

subdir('daily')
subdir('help')
subdir('levels')
subdir('play')
subdir('review')
subdir('statistics')
