test('daily', executable('test-daily', 'test-daily.c', dependencies: [game_dep, formats_dep, support_dep]), kwargs: gtest)
