#pragma once

#include "ui/boards/kex-canvas.h"

/* An explosion, `t` of the way from 0 to 1, that grows to `size` cells across. */
void kex_blast_draw (KexCanvas *canvas, graphene_point_t at, GdkRGBA color, double size, double t);
/* A thin ring that spreads and fades: something has arrived. */
void kex_blast_draw_ripple (KexCanvas *canvas, graphene_point_t at, GdkRGBA color, double t);
