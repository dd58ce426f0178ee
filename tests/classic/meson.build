test('classic', executable('test-classic', 'test-classic.c', dependencies: support_dep),
  kwargs: gtest,
  suite: 'classic',
)
