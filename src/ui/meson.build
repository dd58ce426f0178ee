# Painting needs no display, so the tests and the benchmark link it alone.
paint_deps = [core_dep, math_dep, dependency('pangocairo', include_type: 'system')]
paint_lib = static_library('tf-paint',
  'paint/tf-canvas.c',
  'paint/tf-color.c',
  'paint/tf-geometry.c',
  'paint/tf-marks.c',
  'paint/tf-overlays.c',
  'paint/tf-palette.c',
  'paint/tf-pictures.c',
  'paint/tf-scene.c',
  'paint/tf-shapes.c',
  'paint/tf-tile.c',
  dependencies: paint_deps,
)
paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_deps)

ui_deps = [gtk_dep, paint_dep, modes_dep, formats_dep, game_dep, store_dep]
ui_lib = static_library('tf-ui',
  'board/tf-board-panel.c',
  'board/tf-board-pointer.c',
  'board/tf-board-view.c',
  'board/tf-color-bar.c',
  'board/tf-status-bar.c',
  'board/tf-thumbnail.c',
  'pages/tf-about-page.c',
  'pages/tf-calendar-page.c',
  'pages/tf-help-page.c',
  'pages/tf-levels-page.c',
  'pages/tf-play-buttons.c',
  'pages/tf-play-page.c',
  'pages/tf-replay-page.c',
  'pages/tf-review-chart.c',
  'pages/tf-sheet.c',
  'pages/tf-shortcuts-page.c',
  'pages/tf-statistics-page.c',
  'preferences/tf-color-editor.c',
  'preferences/tf-preferences.c',
  'tf-application.c',
  'tf-custom-pictures.c',
  'tf-desktop.c',
  'tf-launch.c',
  'tf-settings.c',
  'tf-theme.c',
  'tf-window-actions.c',
  'tf-window-games.c',
  'tf-window-sharing.c',
  'tf-window.c',
  'tf-words.c',
  'widgets/tf-announce.c',
  'widgets/tf-clamp.c',
  'widgets/tf-file-chooser.c',
  'widgets/tf-titled-row.c',
  'widgets/tf-toast.c',
  gnome.compile_resources('tf-ui-resources', 'tileflood.gresource.xml', c_name: 'tf_ui'),
  dependencies: ui_deps,
)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

tileflood = executable('tileflood', 'main.c', dependencies: ui_dep, install: true)
