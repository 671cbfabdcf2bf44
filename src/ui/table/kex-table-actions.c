#include "ui/table/kex-table-actions.h"

#include "review/kex-hint.h"
#include "ui/kex-settings.h"
#include "ui/results/kex-place-list.h"
#include "ui/table/kex-threat-aid.h"
#include "ui/teams/kex-team-phrases.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-record-dialogs.h"

#include <glib/gi18n.h>

struct _KexTableActions
{
  GSimpleActionGroup parent_instance;

  KexTableView *view;
  KexTable *table; /* the view's */
  GCancellable *hint_search;
  guint resigning_seat;
};

G_DEFINE_FINAL_TYPE (KexTableActions, kex_table_actions, G_TYPE_SIMPLE_ACTION_GROUP)

typedef gboolean (*SeatTest) (KexTable *table, guint seat);

/* Looks from the seat to move onwards, so that at a shared computer it finds whoever is next. */
static guint
find_seat (KexTableActions *self, SeatTest test)
{
  guint seats = kex_table_get_setup (self->table)->seats;
  guint first = MAX (kex_match_get_turn (kex_table_get_match (self->table)), 1);

  for (guint i = 0; i < seats; i++)
    {
      guint seat = (first - 1 + i) % seats + 1;

      if (test (self->table, seat))
        return seat;
    }
  return KEX_NO_SEAT;
}

static gboolean
is_covered_here (KexTable *table, guint number)
{
  KexSeat *seat = kex_table_get_seat (table, number);

  return kex_table_get_phase (table) == KEX_PHASE_PLAYING && kex_seat_get_local (seat)
         && kex_seat_get_covered (seat);
}

static gboolean
is_holding_up (KexTable *table, guint number)
{
  KexSeat *seat = kex_table_get_seat (table, number);

  return kex_match_get_turn (kex_table_get_match (table)) == number && kex_seat_get_away (seat)
         && !kex_seat_get_covered (seat);
}

static gboolean
allows_hints (KexTableActions *self)
{
  return kex_session_allows_hints (kex_table_view_get_session (self->view), self->table);
}

static void
enable (KexTableActions *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update (KexTableActions *self)
{
  KexTable *table = self->table;
  gboolean started = kex_table_get_phase (table) != KEX_PHASE_WAITING;
  gboolean has_sides = started && kex_board_has_sides (kex_table_view_get_board (self->view));
  gboolean network = !kex_session_is_local (kex_table_view_get_session (self->view));
  guint absent = find_seat (self, is_holding_up);

  enable (self, "undo", kex_table_can_offer (table, KEX_PROPOSAL_UNDO));
  enable (self, "redo", kex_table_can_redo (table));
  enable (self, "hint",
          self->hint_search == NULL && allows_hints (self)
              && kex_table_view_is_own_turn (self->view));
  enable (self, "flip", has_sides);
  enable (self, "draw", kex_table_can_offer (table, KEX_PROPOSAL_DRAW));
  enable (self, "resign", find_seat (self, kex_table_can_resign) != KEX_NO_SEAT);
  enable (self, "rematch",
          kex_table_can_rematch (table)
              && kex_match_is_over (kex_table_view_get_shown (self->view)));
  enable (self, "accept", kex_table_can_answer (table));
  enable (self, "decline", kex_table_can_answer (table));
  enable (self, "cover", absent != KEX_NO_SEAT && kex_table_can_cover (table, absent));
  enable (self, "take-back", find_seat (self, is_covered_here) != KEX_NO_SEAT);
  enable (self, "skip", kex_table_can_skip (table));
  enable (self, "review", started);
  enable (self, "save", started);
  enable (self, "copy", started);
  enable (self, "leave", network);
  enable (self, "close", network && kex_table_get_managed (table));
}

static void
cancel_hint (KexTableActions *self)
{
  g_cancellable_cancel (self->hint_search);
  g_clear_object (&self->hint_search);
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  KexTableActions *self = user_data;
  KexMove move;

  if (!kex_hint_find_finish (result, &move, NULL))
    return;
  g_clear_object (&self->hint_search);
  kex_board_set_hint (kex_table_view_get_board (self->view), &move);
  update (self);
}

static void
hint (KexTableActions *self)
{
  kex_table_view_note_help (self->view);
  self->hint_search = g_cancellable_new ();
  kex_hint_find_async (kex_table_get_match (self->table), self->hint_search, on_hint_found, self);
  update (self);
}

static void
undo (KexTableActions *self)
{
  kex_table_offer (self->table, KEX_PROPOSAL_UNDO);
}

static void
redo (KexTableActions *self)
{
  kex_table_redo (self->table);
}

static void
offer_draw (KexTableActions *self)
{
  kex_table_offer (self->table, KEX_PROPOSAL_DRAW);
}

static void
accept_offer (KexTableActions *self)
{
  kex_table_answer (self->table, TRUE);
}

static void
decline_offer (KexTableActions *self)
{
  kex_table_answer (self->table, FALSE);
}

static void
skip (KexTableActions *self)
{
  kex_table_skip (self->table);
}

static void
rematch (KexTableActions *self)
{
  kex_table_rematch (self->table);
}

static void
flip (KexTableActions *self)
{
  KexBoard *board = kex_table_view_get_board (self->view);

  kex_board_set_flipped (board, !kex_board_get_flipped (board));
}

static void
cover (KexTableActions *self)
{
  kex_table_cover (self->table, find_seat (self, is_holding_up));
}

static void
take_back (KexTableActions *self)
{
  kex_table_take_back (self->table, find_seat (self, is_covered_here));
}

static void
resign_now (gpointer user_data)
{
  KexTableActions *self = user_data;

  /* The match went on behind the question. */
  if (kex_table_can_resign (self->table, self->resigning_seat))
    kex_table_resign (self->table, self->resigning_seat);
}

static void
resign (KexTableActions *self)
{
  g_autofree char *body = NULL;

  self->resigning_seat = find_seat (self, kex_table_can_resign);
  /* Translators: %s is a player's name */
  body = g_strdup_printf (
      _ ("%s will be out of this match."),
      kex_seat_get_display_name (kex_table_get_seat (self->table, self->resigning_seat)));
  kex_confirm (GTK_WIDGET (self->view), _ ("Resign?"), body, _ ("_Resign"), resign_now, self);
}

static void
leave_now (gpointer table)
{
  kex_table_leave (table);
}

static void
leave (KexTableActions *self)
{
  if (find_seat (self, kex_table_can_resign) == KEX_NO_SEAT)
    kex_table_leave (self->table);
  else
    kex_confirm (GTK_WIDGET (self->view), _ ("Leave This Table?"),
                 kex_table_get_score (self->table)->round != 0
                     ? _ ("In a tournament, who leaves a match resigns it.")
                     : _ ("The match is still running. A bot will play for you until you return."),
                 _ ("_Leave"), leave_now, self->table);
}

static void
close_now (gpointer table)
{
  kex_table_close (table);
}

static void
close_table (KexTableActions *self)
{
  kex_confirm (GTK_WIDGET (self->view), _ ("Close This Table?"),
               _ ("Everybody at it goes back to the lobby."), _ ("C_lose Table"), close_now,
               self->table);
}

static KexRecord *
dup_record (KexTableActions *self)
{
  return kex_session_dup_record (kex_table_view_get_session (self->view), self->table);
}

static void
review (KexTableActions *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->view), "win.review-table", NULL);
}

static void
save (KexTableActions *self)
{
  g_autoptr (KexRecord) record = dup_record (self);

  kex_record_save_as (record, GTK_WIDGET (self->view));
}

static void
copy (KexTableActions *self)
{
  g_autoptr (KexRecord) record = dup_record (self);

  kex_record_to_clipboard (record, GTK_WIDGET (self->view));
}

static void
kex_table_actions_dispose (GObject *object)
{
  KexTableActions *self = KEX_TABLE_ACTIONS (object);

  cancel_hint (self);
  g_clear_object (&self->view);

  G_OBJECT_CLASS (kex_table_actions_parent_class)->dispose (object);
}

static void
kex_table_actions_class_init (KexTableActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_table_actions_dispose;
}

static void
kex_table_actions_init (KexTableActions *self)
{
  static const struct
  {
    const char *name;
    void (*activate) (KexTableActions *self);
  } entries[] = {
    { "undo", undo },
    { "redo", redo },
    { "hint", hint },
    { "flip", flip },
    { "draw", offer_draw },
    { "accept", accept_offer },
    { "decline", decline_offer },
    { "resign", resign },
    { "rematch", rematch },
    { "cover", cover },
    { "take-back", take_back },
    { "skip", skip },
    { "review", review },
    { "save", save },
    { "copy", copy },
    { "leave", leave },
    { "close", close_table },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (entries[i].name, NULL);

      g_signal_connect_swapped (action, "activate", G_CALLBACK (entries[i].activate), self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

KexTableActions *
kex_table_actions_new (KexTableView *view)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (view), NULL);

  KexTableActions *self = g_object_new (KEX_TYPE_TABLE_ACTIONS, NULL);
  g_autoptr (GAction) threats = kex_threat_aid_new (view);

  self->view = g_object_ref (view);
  self->table = kex_table_view_get_table (view);
  g_action_map_add_action (G_ACTION_MAP (self), threats);
  if (kex_board_has_sides (kex_table_view_get_board (view)))
    {
      g_autoptr (GAction) preview =
          g_settings_create_action (kex_settings_get_default (), "beam-preview");

      g_action_map_add_action (G_ACTION_MAP (self), preview);
    }
  g_signal_connect_object (self->table, "match-changed", G_CALLBACK (cancel_hint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

static char *
dup_offer_notice (KexTableActions *self, KexNotice *notice)
{
  KexSeat *offerer = kex_table_get_offerer (self->table);
  const char *name = offerer != NULL ? kex_seat_get_display_name (offerer) : "";
  gboolean draw = kex_table_get_offer (self->table) == KEX_PROPOSAL_DRAW;
  char *proposal = kex_team_phrases_dup_proposal (self->table);

  if (kex_table_can_answer (self->table))
    *notice = (KexNotice){ .buttons = { { _ ("_Decline"), "table.decline" },
                                        { _ ("_Accept"), "table.accept" } } };
  if (proposal != NULL)
    return proposal;
  if (!kex_table_can_answer (self->table))
    return g_strdup (draw ? _ ("Waiting for an answer to the offer of a draw")
                          : _ ("Waiting for everybody to agree to the undo"));
  if (draw)
    return g_strdup_printf (_ ("%s offers a draw"), name);
  return g_strdup_printf (_ ("%s asks to undo their last move"), name);
}

char *
kex_table_actions_dup_notice (KexTableActions *self, KexNotice *notice)
{
  g_return_val_if_fail (KEX_IS_TABLE_ACTIONS (self), NULL);

  guint absent = find_seat (self, is_holding_up);

  if (kex_table_get_phase (self->table) == KEX_PHASE_WAITING)
    return NULL;
  if (kex_table_get_offer (self->table) != KEX_PROPOSAL_NONE)
    return dup_offer_notice (self, notice);
  if (find_seat (self, is_covered_here) != KEX_NO_SEAT)
    {
      *notice = (KexNotice){ .buttons = { { _ ("_Take Seat Back"), "table.take-back" } } };
      return g_strdup (_ ("A bot is playing for you"));
    }
  if (absent == KEX_NO_SEAT)
    {
      if (kex_table_can_skip (self->table))
        *notice = (KexNotice){ .buttons = { { _ ("Skip to the End"), "table.skip" } } };
      return kex_table_view_dup_own_place (self->view);
    }

  if (kex_table_can_cover (self->table, absent))
    *notice = (KexNotice){ .buttons = { { _ ("Let a _Bot Play"), "table.cover" } } };
  return g_strdup_printf (_ ("Waiting for %s to come back"),
                          kex_seat_get_display_name (kex_table_get_seat (self->table, absent)));
}
