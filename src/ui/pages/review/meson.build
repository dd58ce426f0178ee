ui_sources += files(
  'tf-replay-page.c',
  'tf-review-chart.c',
)
ui_resources += [
  'pages/review/tf-replay-page.ui',
]
