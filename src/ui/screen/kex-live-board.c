#include "ui/screen/kex-live-board.h"

#include "client/kex-previews.h"
#include "client/kex-table-teams.h"
#include "ui/boards/kex-board.h"
#include "ui/boards/kex-vote-marks.h"
#include "ui/model/kex-phrases.h"
#include "ui/widgets/kex-game-art.h"

#include <glib/gi18n.h>

struct _KexLiveBoard
{
  AdwBin parent_instance;

  KexParty *party;
  KexTable *table;
  KexPartyColors *colors;
  KexPalette *palette;
  KexBoard *board;
  gboolean animated;
  gboolean known; /* the board has the table's present match */
};

G_DEFINE_FINAL_TYPE (KexLiveBoard, kex_live_board, ADW_TYPE_BIN)

static guint changed_signal;

static void
emit_changed (KexLiveBoard *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
update_palette (KexLiveBoard *self)
{
  kex_party_colors_fill_palette (self->colors, self->table, self->palette);
}

static void
show_poster (KexLiveBoard *self, const KexGame *game)
{
  KexGameArt *art = g_object_new (KEX_TYPE_GAME_ART, "valign", GTK_ALIGN_CENTER, NULL);

  kex_game_art_set_game (art, game);
  gtk_widget_add_css_class (GTK_WIDGET (art), "thumbnail");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (art));
  g_clear_object (&self->board);
}

static void
show_match (KexLiveBoard *self, const KexMatch *match, gboolean animate)
{
  const KexVotes *votes = kex_table_get_votes (self->table, match);

  if (self->board == NULL
      || kex_match_get_game (kex_board_get_shown (self->board)) != kex_match_get_game (match))
    {
      g_set_object (&self->board, kex_board_new_passive (kex_match_get_game (match)));
      kex_board_set_palette (self->board, self->palette);
      kex_board_show (self->board, match, FALSE);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->board));
      g_signal_connect_object (self->board, "shown-changed", G_CALLBACK (emit_changed), self,
                               G_CONNECT_SWAPPED);
    }
  kex_board_show (self->board, match, animate);
  /* This computer may know a team's votes as a member, and the whole room can see its screen. */
  kex_board_set_votes (self->board, votes != NULL && votes->is_public ? votes : NULL);
}

/* After a gap, playing every move would only leave the board further behind. */
static gboolean
is_worth_playing (KexLiveBoard *self, const KexMatch *match)
{
  const KexMatch *shown = kex_live_board_get_shown (self);

  return self->animated && shown != NULL
         && kex_match_get_length (match)
                <= kex_match_get_length (shown) + 4 + kex_match_get_setup (match)->seats;
}

static void
update_board (KexLiveBoard *self)
{
  const KexMatch *match = kex_previews_find (kex_party_get_previews (self->party), self->table);
  const gboolean animate = match != NULL && is_worth_playing (self, match);
  const KexSetup *setup = kex_table_get_setup (self->table);
  g_autoptr (KexMatch) empty = match == NULL ? kex_match_new (setup) : NULL;

  self->known = match != NULL;
  if (kex_party_host_has (self->party, KEX_FEATURE_PREVIEWS))
    show_match (self, match != NULL ? match : empty, animate);
  else if (!KEX_IS_GAME_ART (adw_bin_get_child (ADW_BIN (self))))
    show_poster (self, setup->game);
}

static void
update (KexLiveBoard *self)
{
  update_palette (self);
  update_board (self);
  emit_changed (self);
}

static void
on_preview (KexLiveBoard *self, guint table)
{
  if (table != kex_table_get_id (self->table) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  update_board (self);
  emit_changed (self);
}

static void
kex_live_board_map (GtkWidget *widget)
{
  KexLiveBoard *self = KEX_LIVE_BOARD (widget);

  update (self);
  GTK_WIDGET_CLASS (kex_live_board_parent_class)->map (widget);
  kex_previews_subscribe (kex_party_get_previews (self->party));
}

static void
kex_live_board_unmap (GtkWidget *widget)
{
  kex_previews_unsubscribe (kex_party_get_previews (KEX_LIVE_BOARD (widget)->party));
  GTK_WIDGET_CLASS (kex_live_board_parent_class)->unmap (widget);
}

static void
kex_live_board_finalize (GObject *object)
{
  KexLiveBoard *self = KEX_LIVE_BOARD (object);

  g_clear_object (&self->board);
  g_clear_object (&self->palette);
  g_clear_object (&self->colors);
  g_clear_object (&self->table);
  g_clear_object (&self->party);

  G_OBJECT_CLASS (kex_live_board_parent_class)->finalize (object);
}

static void
kex_live_board_class_init (KexLiveBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_live_board_finalize;
  widget_class->map = kex_live_board_map;
  widget_class->unmap = kex_live_board_unmap;
  gtk_widget_class_set_css_name (widget_class, "liveboard");

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
kex_live_board_init (KexLiveBoard *self)
{
}

KexLiveBoard *
kex_live_board_new (KexParty *party, KexTable *table, KexPartyColors *colors, gboolean animated)
{
  KexLiveBoard *self;

  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_TABLE (table), NULL);
  g_return_val_if_fail (KEX_IS_PARTY_COLORS (colors), NULL);

  self = g_object_new (KEX_TYPE_LIVE_BOARD, NULL);
  self->party = g_object_ref (party);
  self->table = g_object_ref (table);
  self->colors = g_object_ref (colors);
  self->palette = kex_palette_new (kex_table_get_setup (table)->game);
  self->animated = animated;
  g_signal_connect_object (table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (colors, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_party_get_previews (party), "changed", G_CALLBACK (on_preview), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}

KexPalette *
kex_live_board_get_palette (KexLiveBoard *self)
{
  g_return_val_if_fail (KEX_IS_LIVE_BOARD (self), NULL);

  return self->palette;
}

const KexMatch *
kex_live_board_get_shown (KexLiveBoard *self)
{
  g_return_val_if_fail (KEX_IS_LIVE_BOARD (self), NULL);

  return self->known && self->board != NULL
                 && kex_table_get_phase (self->table) != KEX_PHASE_WAITING
             ? kex_board_get_shown (self->board)
             : NULL;
}

guint
kex_live_board_get_lit_seat (KexLiveBoard *self)
{
  const KexMatch *shown = kex_live_board_get_shown (self);

  if (shown == NULL)
    return KEX_NO_SEAT;
  return kex_match_get_result (shown).outcome == KEX_OUTCOME_WIN
             ? kex_match_get_result (shown).winner
             : kex_match_get_turn (shown);
}

static char *
dup_votes (KexLiveBoard *self, const KexVotes *votes)
{
  g_autofree char *count = kex_votes_dup_count (votes);

  return g_strjoin (" · ", count, kex_palette_get_name (self->palette, votes->seat), NULL);
}

char *
kex_live_board_dup_state (KexLiveBoard *self)
{
  const KexMatch *shown;
  guint open;

  g_return_val_if_fail (KEX_IS_LIVE_BOARD (self), NULL);

  shown = kex_live_board_get_shown (self);
  open = kex_table_count_seats (self->table, KEX_HOLDER_OPEN);
  if (shown != NULL && kex_table_get_votes (self->table, shown) != NULL)
    return dup_votes (self, kex_table_get_votes (self->table, shown));
  if (shown != NULL)
    return kex_phrases_dup_turn (shown, self->palette, 0);
  if (kex_table_get_phase (self->table) == KEX_PHASE_PLAYING)
    return g_strdup (C_ ("table", "Playing"));
  if (kex_table_get_phase (self->table) == KEX_PHASE_OVER)
    return g_strdup (C_ ("table", "Finished"));
  if (open == 0)
    return g_strdup (C_ ("table", "About to start"));
  return g_strdup_printf (ngettext ("%u free seat", "%u free seats", open), open);
}

gboolean
kex_live_board_is_ending (KexLiveBoard *self)
{
  const KexMatch *shown = kex_live_board_get_shown (self);

  return shown != NULL && !kex_match_is_over (shown)
         && kex_table_get_phase (self->table) == KEX_PHASE_OVER;
}

char *
kex_live_board_dup_players (KexLiveBoard *self)
{
  GString *names;

  g_return_val_if_fail (KEX_IS_LIVE_BOARD (self), NULL);

  names = g_string_new (NULL);
  for (guint number = 1; number <= kex_table_get_setup (self->table)->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (self->table, number);

      if (kex_seat_get_holder (seat) != KEX_HOLDER_OPEN)
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                                kex_seat_get_display_name (seat));
    }
  return g_string_free (names, FALSE);
}
