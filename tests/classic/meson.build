test('classic', executable('test-classic', 'test-classic.c', dependencies: support_dep),
  kwargs: gtest,
  suite: 'classic',
)
test('classic-jobs', executable('test-jobs', 'test-jobs.c', dependencies: support_dep),
  kwargs: gtest,
  suite: ['classic', 'threads'],
)
