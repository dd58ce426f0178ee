#pragma once

/* The translated line that the level with this game code teaches, or NULL. */
const char *tf_lessons_find (const char *code);
