test('rules', executable('test-rules', 'test-rules.c', dependencies: support_dep),
  kwargs: gtest,
  suite: 'rules',
)
