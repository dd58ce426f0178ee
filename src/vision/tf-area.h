#pragma once

/* A rectangle in a picture, in pixels from its top left corner. */
typedef struct
{
  double x;
  double y;
  double width;
  double height;
} TfArea;
