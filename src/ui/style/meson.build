ui_sources += files(
  'tf-custom-pictures.c',
  'tf-desktop.c',
  'tf-theme.c',
)
ui_resources += [
  'style/base.css',
]
ui_icons += [
  'style/icons/tf-perfect-symbolic.svg',
  'style/icons/tf-solved-symbolic.svg',
  '../../data/icons/tileflood.svg',
]
