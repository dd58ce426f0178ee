ui_sources += files(
  'tf-figures.c',
  'tf-mode-sheet.c',
)

subdir('daily')
subdir('help')
subdir('levels')
subdir('play')
subdir('recent')
subdir('review')
subdir('statistics')
