subdir('advice')
subdir('editor')
subdir('packs')

game_lib = static_library('tf-game',
  'tf-ability.c',
  'tf-actions.c',
  'tf-analysis.c',
  'tf-attempt.c',
  'tf-controller.c',
  'tf-daily.c',
  'tf-dealer.c',
  'tf-entry.c',
  'tf-game.c',
  'tf-hand.c',
  'tf-import.c',
  'tf-offer.c',
  'tf-paintbox.c',
  'tf-progress.c',
  'tf-session.c',
  'tf-settings.c',
  'tf-shelf.c',
  'tf-statistics.c',
  'tf-worker.c',
  advice_sources,
  editor_sources,
  pack_sources,
  dependencies: [disk_dep, formats_dep, vision_dep, gio_dep],
)
game_dep = declare_dependency(link_with: game_lib, dependencies: [disk_dep, formats_dep, vision_dep, gio_dep])
