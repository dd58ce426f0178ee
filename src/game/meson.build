subdir('advice')
subdir('packs')

game_lib = static_library('tf-game',
  'tf-analysis.c',
  'tf-attempt.c',
  'tf-daily.c',
  'tf-game.c',
  'tf-import.c',
  'tf-progress.c',
  'tf-session.c',
  'tf-settings.c',
  'tf-slot.c',
  'tf-statistics.c',
  advice_sources,
  pack_sources,
  dependencies: [formats_dep, gio_dep],
)
game_dep = declare_dependency(link_with: game_lib, dependencies: [formats_dep, gio_dep])
