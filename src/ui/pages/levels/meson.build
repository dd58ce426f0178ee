ui_sources += files(
  'tf-chapter-stars.c',
  'tf-chapter.c',
  'tf-level-button.c',
  'tf-level-grid.c',
  'tf-levels-page.c',
  'tf-own-packs.c',
  'tf-pack-grid.c',
)
ui_resources += [
  'pages/levels/levels.css',
  'pages/levels/tf-levels-page.ui',
  'pages/levels/tf-pack-grid.ui',
]
