test('free', executable('test-free', 'test-free.c', dependencies: support_dep),
  kwargs: gtest,
  suite: 'free',
)
test('free-jobs', executable('test-free-jobs', 'test-free-jobs.c', dependencies: support_dep),
  kwargs: gtest,
  suite: ['free', 'threads'],
)
