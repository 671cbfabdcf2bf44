#include "games/laser/kex-laser-private.h"

KexLaserTables kex_laser_tables;

static gboolean
is_wall (guint square)
{
  return !kex_laser_square_is_on_board (kex_laser_unpack_square (square));
}

static KexLaserBits
make_ray (int square, KexLaserHeading heading)
{
  KexLaserBits ray = 0;

  do
    {
      square += kex_laser_stride (heading);
      if (square < 0 || square >= KEX_LASER_CELLS)
        break;
      ray |= kex_laser_bit (square);
    }
  while (!is_wall (square));
  return ray;
}

/* A mirror joins two of a square's sides; facing NE, those are north and east. */
static void
join_sides (guint8 turns[4], guint facing)
{
  const guint one = facing, other = (facing + 1) % 4;

  turns[one ^ 2] = other;
  turns[other ^ 2] = one;
}

static void
fill_turns (KexLaserTables *tables)
{
  memset (tables->turns, KEX_LASER_STOP, sizeof tables->turns);
  for (guint colour = 0; colour < KEX_LASER_CELL_VALUES; colour += KEX_LASER_CELL_GREEN)
    for (guint facing = 0; facing < 4; facing++)
      {
        join_sides (tables->turns[colour + KEX_LASER_CELL_SHIP + facing], facing);
        join_sides (tables->turns[colour + KEX_LASER_CELL_ALIEN + facing % 2], facing);
      }
}

/* SplitMix64's finalizer: the keys are the same in every run. */
static guint64
scramble (guint64 value)
{
  value *= G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  value = (value ^ value >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ value >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ value >> 31;
}

static void
fill_square (KexLaserTables *tables, guint square)
{
  const KexLaserBits bit = kex_laser_bit (square);
  const guint owner = kex_laser_get_territory (kex_laser_unpack_square (square));

  tables->neighbours[square] = kex_laser_bits_grow (bit) & ~bit;
  tables->allowed[0] |= owner != KEX_LASER_GREEN ? bit : 0;
  tables->allowed[1] |= owner != KEX_LASER_BLUE ? bit : 0;
  for (guint cell = 1; cell < KEX_LASER_CELL_VALUES; cell++)
    tables->keys[square][cell] = scramble (square * KEX_LASER_CELL_VALUES + cell);
}

static gpointer
fill_tables (gpointer data)
{
  KexLaserTables *tables = data;

  tables->walls = ~(KexLaserBits) 0;
  for (guint square = 0; square < KEX_LASER_CELLS; square++)
    {
      tables->bits[square] = (KexLaserBits) 1 << square;
      if (!is_wall (square))
        tables->walls ^= tables->bits[square];
    }

  for (guint square = 0; square < KEX_LASER_CELLS; square++)
    {
      if (!is_wall (square))
        fill_square (tables, square);
      for (KexLaserHeading heading = 0; heading < KEX_LASER_STOP; heading++)
        tables->rays[heading][square] = make_ray ((int) square, heading);
    }
  fill_turns (tables);
  return tables;
}

void
kex_laser_grid_init_empty (KexLaserGrid *board)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, fill_tables, &kex_laser_tables);

  *board = (KexLaserGrid){ 0 };
  for (guint square = 0; square < KEX_LASER_CELLS; square++)
    if (is_wall (square))
      board->cells[square] = KEX_LASER_CELL_WALL;
}
