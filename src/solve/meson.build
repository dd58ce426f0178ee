solve_sources = files('tf-search.c', 'tf-team.c')
subdir('classic')
subdir('cross')
subdir('free')

solve_lib = static_library('tf-solve', solve_sources,
  dependencies: [core_dep, math_dep, dependency('threads')],
)
solve_dep = declare_dependency(link_with: solve_lib, dependencies: core_dep)
