#include "ui/model/kex-party-colors.h"

#include "ui/model/kex-colors.h"

/* Beyond this many, colours cannot be told apart anyway. */
#define MAX_CLAIMS KEX_MAX_SEATS
/* With more seats than this, colour and symbol are not enough to find one's own cells. */
#define CROWD 6
#define NOBODY ((GdkRGBA){ 0.55f, 0.55f, 0.58f, 1 })

struct _KexPartyColors
{
  GObject parent_instance;

  GSettings *settings;
  KexParty *party;
  gboolean local;
  KexTable *table;
  KexPalette *palette;
  GHashTable *colors; /* identity → GdkRGBA; those who have left keep theirs, for the chat */
  GHashTable *moved;  /* likewise, of those who had to give way to a choice in this match */
  char *assigned_for; /* the identities of the last assignment, which is costly to repeat */
};

G_DEFINE_FINAL_TYPE (KexPartyColors, kex_party_colors, G_TYPE_OBJECT)

static guint changed_signal;

static int
compare_holders (gconstpointer a, gconstpointer b)
{
  return (int) kex_seat_get_holder_id (*(KexSeat *const *) a)
         - (int) kex_seat_get_holder_id (*(KexSeat *const *) b);
}

/* People and bots keep their looks. Teams, and the later of two with one look, take the lowest
 * that the table has left. Nothing here depends on the order of the seats. Open ones get 0. */
static void
find_looks (KexTable *table, guint looks[KEX_MAX_SEATS + 1])
{
  g_autoptr (GPtrArray) seats = g_ptr_array_new ();
  gboolean taken[KEX_MAX_SEATS + 1] = { TRUE };

  for (guint number = 1; number <= kex_table_get_setup (table)->seats; number++)
    if (kex_seat_get_holder (kex_table_get_seat (table, number)) != KEX_HOLDER_OPEN)
      g_ptr_array_add (seats, kex_table_get_seat (table, number));
  g_ptr_array_sort (seats, compare_holders);

  for (guint i = 0; i < seats->len; i++)
    {
      const guint look = kex_seat_get_look (seats->pdata[i]);

      looks[kex_seat_get_number (seats->pdata[i])] = taken[look] ? 0 : look;
      taken[look] = TRUE;
    }
  for (guint i = 0, next = 1; i < seats->len; i++)
    if (looks[kex_seat_get_number (seats->pdata[i])] == 0)
      {
        while (taken[next])
          next++;
        looks[kex_seat_get_number (seats->pdata[i])] = next++;
      }
}

/* One for each seat. */
static guint
claim_seats (KexPartyColors *self, KexTable *table, KexColorClaim *claims)
{
  const KexSetup *setup = kex_table_get_setup (table);
  const gboolean by_side = self->local && kex_colors_game_has_own (setup->game);
  guint looks[KEX_MAX_SEATS + 1] = { 0 };

  find_looks (table, looks);
  for (guint seat = 1; seat <= setup->seats; seat++)
    claims[seat - 1] =
        (KexColorClaim){ kex_seat_get_identity (kex_table_get_seat (table, seat)),
                         by_side ? setup->game : NULL, by_side ? seat : looks[seat] };
  return setup->seats;
}

static guint
add_claim (KexPartyColors *self, KexColorClaim *claims, guint n_claims, KexColorClaim claim)
{
  for (guint i = 0; i < n_claims; i++)
    if (g_strcmp0 (claims[i].identity, claim.identity) == 0)
      return n_claims;
  if (n_claims == MAX_CLAIMS || claim.identity == NULL)
    return n_claims;

  claim.kept = g_hash_table_lookup (self->moved, claim.identity);
  claims[n_claims] = claim;
  return n_claims + 1;
}

static guint
list_claims (KexPartyColors *self, KexColorClaim *claims)
{
  GListModel *players = kex_party_get_players (self->party);
  KexColorClaim seated[KEX_MAX_SEATS];
  const guint n_seats = self->table != NULL ? claim_seats (self, self->table, seated) : 0;
  guint count = 0;

  for (guint i = 0; i < n_seats; i++)
    count = add_claim (self, claims, count, seated[i]);
  for (guint i = 0; i < g_list_model_get_n_items (players) && count < MAX_CLAIMS; i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (players, i);

      count = add_claim (
          self, claims, count,
          (KexColorClaim){ kex_player_get_identity (player), NULL, kex_player_get_look (player) });
    }
  return count;
}

static void
remember (KexPartyColors *self, const KexColorClaim *claim, const GdkRGBA *color)
{
  const GdkRGBA usual = kex_palette_default_color (claim->game, claim->slot);
  GdkRGBA chosen;

  g_hash_table_insert (self->colors, g_strdup (claim->identity), gdk_rgba_copy (color));
  if (!gdk_rgba_equal (color, &usual)
      && !kex_colors_lookup (self->settings, claim->identity, &chosen))
    g_hash_table_insert (self->moved, g_strdup (claim->identity), gdk_rgba_copy (color));
}

/* Of the people at this computer, the next to move. */
static guint
find_marked_seat (KexTable *table)
{
  const guint seats = kex_table_get_setup (table)->seats;
  const guint first = MAX (kex_match_get_turn (kex_table_get_match (table)), 1);

  for (guint i = 0; seats > CROWD && i < seats; i++)
    if (kex_seat_get_local (kex_table_get_seat (table, (first - 1 + i) % seats + 1)))
      return (first - 1 + i) % seats + 1;
  return KEX_NO_SEAT;
}

static void
assign (KexPartyColors *self)
{
  const gboolean playing =
      self->table != NULL && kex_table_get_phase (self->table) == KEX_PHASE_PLAYING;
  g_autoptr (GString) question = g_string_new (playing ? "playing" : "");
  KexColorClaim claims[MAX_CLAIMS];
  GdkRGBA colors[MAX_CLAIMS];
  guint n_claims;

  if (!playing)
    g_hash_table_remove_all (self->moved);
  n_claims = list_claims (self, claims);
  for (guint i = 0; i < n_claims; i++)
    g_string_append_printf (question, "/%s %u", claims[i].identity, claims[i].slot);
  if (g_strcmp0 (question->str, self->assigned_for) == 0)
    return;
  g_free (self->assigned_for);
  self->assigned_for = g_strdup (question->str);

  kex_colors_assign (self->settings, claims, n_claims, colors);
  for (guint i = 0; i < n_claims; i++)
    remember (self, &claims[i], &colors[i]);
  if (self->table != NULL)
    kex_party_colors_fill_palette (self, self->table, self->palette);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_seats_changed (KexPartyColors *self)
{
  assign (self);
  kex_party_colors_fill_palette (self, self->table, self->palette);
  kex_palette_set_marked_seat (self->palette, find_marked_seat (self->table));
}

static void
assign_afresh (KexPartyColors *self)
{
  g_clear_pointer (&self->assigned_for, g_free);
  assign (self);
}

static void
kex_party_colors_finalize (GObject *object)
{
  KexPartyColors *self = KEX_PARTY_COLORS (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->party);
  g_clear_object (&self->table);
  g_clear_object (&self->palette);
  g_hash_table_unref (self->colors);
  g_hash_table_unref (self->moved);
  g_free (self->assigned_for);

  G_OBJECT_CLASS (kex_party_colors_parent_class)->finalize (object);
}

static void
kex_party_colors_class_init (KexPartyColorsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_party_colors_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
kex_party_colors_init (KexPartyColors *self)
{
  self->colors =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gdk_rgba_free);
  self->moved =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gdk_rgba_free);
}

KexPartyColors *
kex_party_colors_new (GSettings *settings, KexParty *party, gboolean local)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings) && KEX_IS_PARTY (party), NULL);

  KexPartyColors *self = g_object_new (KEX_TYPE_PARTY_COLORS, NULL);

  self->settings = g_object_ref (settings);
  self->party = g_object_ref (party);
  self->local = local;
  g_signal_connect_object (settings, "changed::colors", G_CALLBACK (assign_afresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_party_get_players (party), "items-changed", G_CALLBACK (assign),
                           self, G_CONNECT_SWAPPED);
  assign (self);
  return self;
}

void
kex_party_colors_set_table (KexPartyColors *self, KexTable *table)
{
  g_return_if_fail (KEX_IS_PARTY_COLORS (self));

  if (self->table != NULL)
    g_signal_handlers_disconnect_by_data (self->table, self);
  g_set_object (&self->table, table);
  g_clear_object (&self->palette);
  g_clear_pointer (&self->assigned_for, g_free);

  if (table == NULL)
    {
      assign (self);
      return;
    }

  self->palette = kex_palette_new (kex_table_get_setup (table)->game);
  g_signal_connect_object (table, "changed", G_CALLBACK (on_seats_changed), self,
                           G_CONNECT_SWAPPED);
  on_seats_changed (self);
}

KexPalette *
kex_party_colors_get_palette (KexPartyColors *self)
{
  g_return_val_if_fail (KEX_IS_PARTY_COLORS (self), NULL);

  return self->palette;
}

/* A bot's identity names another bot at each table, so only that of the table on show is known. */
static GdkRGBA
find_color (KexPartyColors *self, KexTable *table, KexSeat *seat, const KexColorClaim *claim)
{
  KexPlayer *player = kex_seat_get_player (seat);
  const gboolean known =
      table == self->table || (player != NULL && kex_player_get_look (player) == claim->slot);
  const GdkRGBA *assigned =
      known && claim->identity != NULL ? g_hash_table_lookup (self->colors, claim->identity) : NULL;
  GdkRGBA chosen;

  if (assigned != NULL)
    return *assigned;
  if (kex_colors_lookup (self->settings, claim->identity, &chosen))
    return chosen;
  return claim->slot != 0 ? kex_palette_default_color (claim->game, claim->slot) : NOBODY;
}

void
kex_party_colors_fill_palette (KexPartyColors *self, KexTable *table, KexPalette *palette)
{
  KexColorClaim claims[KEX_MAX_SEATS];
  guint n_seats;

  g_return_if_fail (KEX_IS_PARTY_COLORS (self) && KEX_IS_TABLE (table) && KEX_IS_PALETTE (palette));

  n_seats = claim_seats (self, table, claims);
  for (guint number = 1; number <= n_seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (table, number);
      const GdkRGBA color = find_color (self, table, seat, &claims[number - 1]);

      kex_palette_set_name (palette, number, kex_seat_get_display_name (seat));
      kex_palette_set_color (palette, number, &color);
      kex_palette_set_symbol (palette, number, claims[number - 1].slot);
    }
}

GdkRGBA
kex_party_colors_get (KexPartyColors *self, const char *identity)
{
  g_return_val_if_fail (KEX_IS_PARTY_COLORS (self), (GdkRGBA){ 0 });

  const GdkRGBA *assigned = identity != NULL ? g_hash_table_lookup (self->colors, identity) : NULL;
  GdkRGBA chosen;

  if (kex_colors_lookup (self->settings, identity, &chosen))
    return chosen;
  return assigned != NULL ? *assigned : NOBODY;
}
