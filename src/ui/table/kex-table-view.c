#include "ui/table/kex-table-view.h"

#include "client/kex-table-teams.h"
#include "client/kex-tournament.h"
#include "library/progress/kex-table-results.h"
#include "ui/boards/kex-vote-marks.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-phrases.h"
#include "ui/table/kex-result-card.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexTableView
{
  AdwBin parent_instance;

  KexSession *session;
  KexTable *table;
  KexBoard *board;
  gboolean ahead; /* the board has a move that the host has not confirmed */
};

G_DEFINE_FINAL_TYPE (KexTableView, kex_table_view, ADW_TYPE_BIN)

static guint changed_signal;

static void
emit_changed (KexTableView *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* A local game confirms it within a frame. */
static const char *
get_early_move (KexTableView *self)
{
  return kex_session_is_local (self->session) ? NULL : kex_table_get_pending_move (self->table);
}

/* The player's own move shows at once. Its confirmation then changes nothing, and a refusal makes
 * the board jump back. */
static void
show_match (KexTableView *self)
{
  g_autoptr (KexMatch) match = kex_match_copy (kex_table_get_match (self->table));
  const char *move = get_early_move (self);

  self->ahead = move != NULL && kex_match_play (match, move, NULL, NULL);
  kex_board_show (self->board, match, !kex_table_get_score (self->table)->skipping);
}

static void
on_table_changed (KexTableView *self)
{
  guint turn = kex_match_get_turn (kex_table_get_match (self->table));
  guint own_seat = kex_table_get_local_seat (self->table);

  if (self->ahead != (get_early_move (self) != NULL))
    show_match (self);
  kex_board_set_votes (self->board,
                       kex_table_get_votes (self->table, kex_table_get_match (self->table)));
  kex_board_set_own_seat (self->board, own_seat != KEX_NO_SEAT ? own_seat : 1);
  kex_board_set_hurried (self->board, kex_table_can_move (self->table)
                                          && kex_table_get_deadline (self->table) != 0);
  kex_board_set_active_seat (self->board, kex_table_can_move (self->table) ? turn : KEX_NO_SEAT);
  emit_changed (self);
}

static void
on_move_chosen (KexTableView *self, const char *move)
{
  g_autoptr (GError) error = NULL;

  if (!kex_table_move (self->table, move, &error))
    kex_widget_toast (GTK_WIDGET (self), "%s", error->message);
  on_table_changed (self);
}

static void
on_move_settled (KexTableView *self, const char *move, gboolean played)
{
  if (played)
    kex_widget_toast (GTK_WIDGET (self), _ ("Your move %s was played"), move);
  else
    kex_widget_toast (GTK_WIDGET (self), _ ("Your move %s did not arrive"), move);
}

static void
on_declined (KexTableView *self, KexProposal proposal)
{
  kex_widget_toast (GTK_WIDGET (self), "%s",
                    proposal == KEX_PROPOSAL_DRAW ? _ ("The draw was declined")
                                                  : _ ("The undo was declined"));
}

static gboolean
kex_table_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *board = GTK_WIDGET (KEX_TABLE_VIEW (widget)->board);

  return gtk_widget_grab_focus (board) || gtk_widget_child_focus (board, GTK_DIR_TAB_FORWARD);
}

static void
kex_table_view_finalize (GObject *object)
{
  KexTableView *self = KEX_TABLE_VIEW (object);

  g_clear_object (&self->session);
  g_clear_object (&self->table);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (kex_table_view_parent_class)->finalize (object);
}

static void
kex_table_view_class_init (KexTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_table_view_finalize;
  kex_bin_class_set_first_focus (widget_class, kex_table_view_grab_focus);
  gtk_widget_class_set_css_name (widget_class, "tableview");

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
kex_table_view_init (KexTableView *self)
{
}

static void
make_board (KexTableView *self, KexPalette *palette)
{
  self->board = g_object_ref_sink (kex_board_new (kex_table_get_setup (self->table)->game));
  kex_board_set_palette (self->board, palette);
  kex_board_show (self->board, kex_table_get_match (self->table), FALSE);
  kex_settings_bind_board (self->board);
  g_signal_connect_object (self->board, "move-chosen", G_CALLBACK (on_move_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "shown-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "notify::animating", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (palette, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

/* GTK would size the result card for its natural width, even where it must be narrower. */
static gboolean
offer_all_room (GtkWidget *overlay, GtkWidget *child, GdkRectangle *room)
{
  *room = (GdkRectangle){ 0, 0, gtk_widget_get_width (overlay), gtk_widget_get_height (overlay) };
  return TRUE;
}

KexTableView *
kex_table_view_new (KexSession *session, KexTable *table, KexPalette *palette)
{
  g_return_val_if_fail (
      KEX_IS_SESSION (session) && KEX_IS_TABLE (table) && KEX_IS_PALETTE (palette), NULL);

  KexTableView *self = g_object_new (KEX_TYPE_TABLE_VIEW, NULL);
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());

  self->session = g_object_ref (session);
  self->table = g_object_ref (table);
  make_board (self, palette);
  gtk_overlay_set_child (overlay, GTK_WIDGET (self->board));
  gtk_overlay_add_overlay (overlay, kex_result_card_new (self));
  g_signal_connect (overlay, "get-child-position", G_CALLBACK (offer_all_room), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (overlay));

  g_signal_connect_object (table, "match-changed", G_CALLBACK (show_match), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "started", G_CALLBACK (show_match), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "move-settled", G_CALLBACK (on_move_settled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "declined", G_CALLBACK (on_declined), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  on_table_changed (self);
  return self;
}

KexSession *
kex_table_view_get_session (KexTableView *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), NULL);

  return self->session;
}

KexTable *
kex_table_view_get_table (KexTableView *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), NULL);

  return self->table;
}

KexBoard *
kex_table_view_get_board (KexTableView *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), NULL);

  return self->board;
}

KexPalette *
kex_table_view_get_palette (KexTableView *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), NULL);

  return kex_board_get_palette (self->board);
}

const KexMatch *
kex_table_view_get_shown (KexTableView *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), NULL);

  /* Only the host ends a match. */
  if (self->ahead && kex_match_is_over (kex_board_get_shown (self->board)))
    return kex_table_get_match (self->table);
  return kex_board_get_shown (self->board);
}

guint64
kex_table_view_get_own_seats (KexTableView *self)
{
  guint64 seats = 0;

  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), 0);

  for (guint seat = 1; seat <= kex_table_get_setup (self->table)->seats; seat++)
    if (kex_seat_get_local (kex_table_get_seat (self->table, seat)))
      seats |= KEX_SEAT_BIT (seat);
  return seats;
}

guint64
kex_table_view_get_addressed_seats (KexTableView *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), 0);

  KexTournament *tournament = kex_party_get_tournament (kex_session_get_party (self->session));

  if (kex_table_get_score (self->table)->round != 0 && kex_tournament_is_shared (tournament))
    return 0;
  return kex_table_view_get_own_seats (self);
}

gboolean
kex_table_view_is_own_turn (KexTableView *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), FALSE);

  return kex_table_can_move (self->table) && !kex_board_get_animating (self->board);
}

char *
kex_table_view_dup_best_scores (KexTableView *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (self), NULL);

  KexLibrary *library = kex_profile_get_library (kex_session_get_profile (self->session));
  const KexSetup *setup = kex_table_get_setup (self->table);

  if (setup->seats != 1)
    return NULL;
  return kex_phrases_dup_best_scores (setup, kex_library_get_best_score (library, setup));
}

void
kex_table_view_note_help (KexTableView *self)
{
  g_return_if_fail (KEX_IS_TABLE_VIEW (self));

  KexProgress *progress = kex_progress_get_for_profile (kex_session_get_profile (self->session));

  if (!kex_match_is_over (kex_table_get_match (self->table))
      && kex_progress_is_duel (progress, self->table, NULL))
    kex_progress_note_help (progress, kex_table_get_match_id (self->table));
}
