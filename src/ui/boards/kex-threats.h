#pragma once

#include "ui/boards/kex-scene.h"

#define KEX_THREATS_SQUARES (KEX_SQUARE_STRIDE * KEX_SQUARE_STRIDE)

/* What one seat has to fear in a position, by KexSquare. */
typedef struct
{
  guint seat;                               /* KEX_NO_SEAT while none are shown */
  gboolean threatened[KEX_THREATS_SQUARES]; /* can be taken or hit with the next move */
  gboolean in_beam[KEX_THREATS_SQUARES];
} KexThreats;

/* Puts a warning sign on each threatened square. */
void kex_threats_draw (const KexThreats *self, const KexScene *scene);
/* Adds to what a screen reader says of a square. */
void kex_threats_describe_square (const KexThreats *self, KexSquare square, GString *label);
/* "Under threat: a1, b2" */
char *kex_threats_dup_summary (const KexThreats *self);
