#include "reference.h"

typedef gboolean Marks[KEX_CHAIN_MAX_SIDE][KEX_CHAIN_MAX_SIDE];

void
reference_start (Reference *self, int width, int height, int seats)
{
  *self = (Reference){ .width = width, .height = height, .seats = seats, .turn = 1 };
}

gboolean
reference_is_in (const Reference *self, int seat)
{
  if (self->resigned[seat])
    return FALSE;
  if (!self->moved[seat])
    return TRUE;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (self->owner[y][x] == seat)
        return TRUE;
  return FALSE;
}

guint
reference_list_moves (const Reference *self, KexMove moves[KEX_MAX_MOVES])
{
  guint length = 0;

  for (int y = 0; y < self->height && self->turn != KEX_NO_SEAT; y++)
    for (int x = 0; x < self->width; x++)
      if (self->count[y][x] == 0 || self->owner[y][x] == self->turn)
        moves[length++] = kex_chain_move_at ((guint) x, (guint) y);
  return length;
}

static int
get_critical_mass (const Reference *self, int x, int y)
{
  return (x > 0) + (y > 0) + (x < self->width - 1) + (y < self->height - 1);
}

static void
add_proton (Reference *self, int x, int y)
{
  if (x < 0 || y < 0 || x >= self->width || y >= self->height)
    return;

  self->count[y][x]++;
  self->owner[y][x] = self->turn;
}

static void
explode (Reference *self, int x, int y)
{
  self->count[y][x] -= get_critical_mass (self, x, y);
  if (self->count[y][x] == 0)
    self->owner[y][x] = KEX_NO_SEAT;
  add_proton (self, x - 1, y);
  add_proton (self, x + 1, y);
  add_proton (self, x, y - 1);
  add_proton (self, x, y + 1);
}

/* Returns FALSE if the board was stable. */
static gboolean
run_wave (Reference *self, Marks exploded)
{
  const int before = self->explosions;
  Marks unstable;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      unstable[y][x] = self->count[y][x] >= get_critical_mass (self, x, y);

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (unstable[y][x])
        {
          explode (self, x, y);
          exploded[y][x] = TRUE;
          self->explosions++;
        }
  return self->explosions > before;
}

static gboolean
is_meltdown (const Reference *self, Marks exploded)
{
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (!exploded[y][x])
        return FALSE;
  return TRUE;
}

static gboolean
is_won (const Reference *self)
{
  int seats_in = 0;

  for (int seat = 1; seat <= self->seats; seat++)
    seats_in += reference_is_in (self, seat);
  return seats_in == 1;
}

static void
pass_turn (Reference *self)
{
  do
    self->turn = (self->turn % self->seats) + 1;
  while (!reference_is_in (self, self->turn));
}

void
reference_play (Reference *self, KexMove move)
{
  Marks exploded = { 0 };

  self->waves = self->explosions = 0;
  self->moved[self->turn] = TRUE;
  add_proton (self, (int) kex_chain_move_get_x (move), (int) kex_chain_move_get_y (move));
  while (run_wave (self, exploded))
    {
      self->waves++;
      if (self->seats == 1 ? is_meltdown (self, exploded) : is_won (self))
        {
          self->turn = KEX_NO_SEAT;
          return;
        }
    }
  pass_turn (self);
}

void
reference_resign (Reference *self, int seat)
{
  self->resigned[seat] = TRUE;
  if (is_won (self))
    self->turn = KEX_NO_SEAT;
  else if (self->turn == seat)
    pass_turn (self);
}
