#include "ui/model/kex-party-colors.h"

#include "ui/model/kex-colors.h"

/* Beyond this many, colours cannot be told apart anyway. */
#define MAX_CLAIMS KEX_MAX_SEATS

struct _KexPartyColors
{
  GObject parent_instance;

  GSettings *settings;
  KexParty *party;
  char *me;
  KexTable *table;
  KexPalette *palette;
  GHashTable *colors; /* identity → GdkRGBA; those who have left keep theirs, for the chat */
  char *assigned_for; /* the identities of the last assignment, which is costly to repeat */
};

G_DEFINE_FINAL_TYPE (KexPartyColors, kex_party_colors, G_TYPE_OBJECT)

static guint changed_signal;

static guint
claim_seats (KexPartyColors *self, KexColorClaim *claims)
{
  const char *identities[KEX_MAX_SEATS] = { NULL };
  const KexSetup *setup;

  if (self->table == NULL)
    return 0;

  setup = kex_table_get_setup (self->table);
  for (guint seat = 1; seat <= setup->seats; seat++)
    identities[seat - 1] = kex_seat_get_identity (kex_table_get_seat (self->table, seat));
  kex_colors_claim_seats (setup, identities, self->me, claims);
  return setup->seats;
}

static guint
add_claim (KexColorClaim *claims, guint n_claims, const char *identity)
{
  for (guint i = 0; i < n_claims; i++)
    if (g_strcmp0 (claims[i].identity, identity) == 0)
      return n_claims;
  if (n_claims == MAX_CLAIMS)
    return n_claims;

  claims[n_claims] = (KexColorClaim){ identity, NULL, n_claims + 1 };
  return n_claims + 1;
}

static void
assign (KexPartyColors *self)
{
  GListModel *players = kex_party_get_players (self->party);
  g_autoptr (GString) identities = g_string_new (NULL);
  KexColorClaim claims[MAX_CLAIMS];
  GdkRGBA colors[MAX_CLAIMS];
  guint n_seats = claim_seats (self, claims);
  guint n_claims = add_claim (claims, n_seats, self->me);

  for (guint i = 0; i < g_list_model_get_n_items (players) && n_claims < MAX_CLAIMS; i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (players, i);

      n_claims = add_claim (claims, n_claims, kex_player_get_identity (player));
    }

  for (guint i = 0; i < n_claims; i++)
    g_string_append_printf (identities, "%s/", claims[i].identity ? claims[i].identity : "");
  if (g_strcmp0 (identities->str, self->assigned_for) == 0)
    return;
  g_free (self->assigned_for);
  self->assigned_for = g_strdup (identities->str);

  kex_colors_assign (self->settings, claims, n_claims, colors);
  for (guint i = 0; i < n_claims; i++)
    if (claims[i].identity != NULL)
      g_hash_table_insert (self->colors, g_strdup (claims[i].identity), gdk_rgba_copy (&colors[i]));
  for (guint seat = 1; seat <= n_seats; seat++)
    kex_palette_set_color (self->palette, seat, &colors[seat - 1]);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_seats_changed (KexPartyColors *self)
{
  for (guint seat = 1; seat <= kex_table_get_setup (self->table)->seats; seat++)
    {
      const char *name = kex_seat_get_display_name (kex_table_get_seat (self->table, seat));

      if (!g_str_equal (name, kex_palette_get_name (self->palette, seat)))
        kex_palette_set_name (self->palette, seat, name);
    }
  assign (self);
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
  g_free (self->me);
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
}

KexPartyColors *
kex_party_colors_new (GSettings *settings, KexParty *party, const char *me)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings) && KEX_IS_PARTY (party), NULL);

  KexPartyColors *self = g_object_new (KEX_TYPE_PARTY_COLORS, NULL);

  self->settings = g_object_ref (settings);
  self->party = g_object_ref (party);
  self->me = g_strdup (me);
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

GdkRGBA
kex_party_colors_get (KexPartyColors *self, const char *identity)
{
  g_return_val_if_fail (KEX_IS_PARTY_COLORS (self), (GdkRGBA){ 0 });

  const GdkRGBA *assigned = identity != NULL ? g_hash_table_lookup (self->colors, identity) : NULL;
  GdkRGBA chosen;

  if (kex_colors_lookup (self->settings, identity, &chosen))
    return chosen;
  return assigned != NULL ? *assigned : (GdkRGBA){ 0.55f, 0.55f, 0.58f, 1 };
}
