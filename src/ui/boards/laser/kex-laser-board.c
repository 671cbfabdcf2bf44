#include "ui/boards/laser/kex-laser-board.h"

#include "ui/boards/laser/kex-laser-enemy-beam.h"
#include "ui/boards/laser/kex-laser-light.h"
#include "ui/boards/laser/kex-laser-scene.h"
#include "ui/boards/laser/kex-laser-sky.h"
#include "ui/boards/laser/kex-laser-tools.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* How far, in squares, a press may wander and still be a click. */
#define DRAG_THRESHOLD 0.25

/* Where QWERTY has these keys, on X11 and Wayland alike. */
#define KEYCODE_R 27
#define KEYCODE_S 39

struct _KexLaserBoard
{
  KexBoard parent_instance;

  KexLaserTools *tools;
  KexLaserExtras extras;
  gboolean by_pointer; /* how the piece was picked up */
  gboolean picked;     /* by the press that is going on */
  graphene_point_t press;
  GtkWindow *question; /* weak; asks whether to play `extras.placed` */
};

G_DEFINE_FINAL_TYPE (KexLaserBoard, kex_laser_board, KEX_TYPE_BOARD)

static const KexPosition *
get_position (KexLaserBoard *self)
{
  return kex_match_get_position (kex_board_get_shown (KEX_BOARD (self)));
}

static KexLaserPiece
get_piece (KexLaserBoard *self, KexSquare square)
{
  return kex_laser_get_piece (get_position (self), kex_laser_square_from_grid (square));
}

static gboolean
is_movable (KexLaserBoard *self, KexSquare square)
{
  return square != KEX_NO_SQUARE
         && get_piece (self, square).seat == kex_board_get_active_seat (KEX_BOARD (self));
}

static void
show_hand (KexLaserBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->extras.hand.from == KEX_NO_SQUARE
      && gtk_widget_get_focus_child (widget) == GTK_WIDGET (self->tools))
    gtk_widget_grab_focus (widget);
  gtk_widget_action_set_enabled (widget, "laser.fire", self->extras.hand.turns != 0);
  kex_laser_tools_update (self->tools, &self->extras.hand, get_position (self));
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
}

static void
put_back (KexLaserBoard *self)
{
  if (self->extras.hand.from == KEX_NO_SQUARE)
    return;
  self->extras.hand = KEX_LASER_EMPTY_HAND;
  show_hand (self);
}

static void
pick_up (KexLaserBoard *self, KexSquare square, gboolean split, gboolean by_pointer)
{
  const KexLaserPiece piece = get_piece (self, square);
  /* Translators: %s is a piece, such as “shield” */
  g_autofree char *text = g_strdup_printf (_ ("Holding %s"), kex_laser_describe_piece (piece));

  self->extras.hand = (KexLaserHand){ square, split && piece.kind == KEX_LASER_REINFORCED };
  self->by_pointer = by_pointer;
  kex_board_announce (KEX_BOARD (self), text);
  show_hand (self);
}

static gboolean
destroys_own_base (const KexPosition *position, KexMove move)
{
  KexPosition after = *position;

  kex_laser_game.apply (&after, move, NULL);
  return kex_laser_game.seat_status (&after, kex_laser_game.turn (position)) == KEX_SEAT_OUT;
}

static void
on_answered (KexLaserBoard *self, const char *response)
{
  if (self->question == NULL)
    return;

  g_clear_weak_pointer (&self->question);
  self->extras.has_placed = g_str_equal (response, "fire");
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->extras.has_placed)
    kex_board_choose (KEX_BOARD (self), self->extras.placed);
}

static void
ask_before_losing (KexLaserBoard *self)
{
  GtkWidget *widget = adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Destroy Your Own Base?"),
      _ ("After this move your laser hits your base station, and you lose."));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (widget);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Take Back"), "fire", _ ("_Fire Anyway"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "fire", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->question, GTK_WINDOW (dialog));
  gtk_window_present (self->question);
}

static void
withdraw_question (KexLaserBoard *self)
{
  GtkWindow *question = self->question;

  if (question == NULL)
    return;
  g_clear_weak_pointer (&self->question);
  self->extras.has_placed = FALSE;
  gtk_window_destroy (question);
}

static void
play (KexLaserBoard *self, KexMove move)
{
  const gboolean fatal = destroys_own_base (get_position (self), move);

  self->extras.has_placed = fatal || self->extras.hand.dragging || self->extras.hand.turns != 0;
  self->extras.placed = move;
  put_back (self);
  if (fatal)
    ask_before_losing (self);
  else
    kex_board_choose (KEX_BOARD (self), move);
}

static void
put_down (KexLaserBoard *self, KexSquare square, gboolean by_pointer)
{
  const KexLaserHand hand = self->extras.hand;
  g_autoptr (GError) error = NULL;
  KexMove move = 0;

  if (square == KEX_NO_SQUARE || (square == hand.from && hand.turns == 0))
    put_back (self);
  else if (kex_laser_hand_find_move (&hand, get_position (self), square, &move, &error))
    play (self, move);
  else if (!hand.dragging && is_movable (self, square))
    pick_up (self, square, FALSE, by_pointer);
  else
    {
      if (hand.dragging)
        put_back (self);
      kex_board_refuse (KEX_BOARD (self), square, error->message);
    }
}

static void
refuse_pick (KexLaserBoard *self, KexSquare square)
{
  kex_board_refuse (KEX_BOARD (self), square,
                    get_piece (self, square).seat == KEX_NO_SEAT
                        ? _ ("Pick up one of your pieces first")
                        : _ ("That piece belongs to the other side"));
}

static void
kex_laser_board_activate (KexBoard *board, KexSquare square)
{
  KexLaserBoard *self = KEX_LASER_BOARD (board);

  if (self->extras.hand.from != KEX_NO_SQUARE)
    put_down (self, square, FALSE);
  else if (is_movable (self, square))
    pick_up (self, square, FALSE, FALSE);
  else
    refuse_pick (self, square);
}

static gboolean
kex_laser_board_press (KexBoard *board, KexSquare square, guint button)
{
  KexLaserBoard *self = KEX_LASER_BOARD (board);
  const KexLaserHand *hand = &self->extras.hand;
  const gboolean secondary = button == GDK_BUTTON_SECONDARY;
  const gboolean holding = hand->from != KEX_NO_SQUARE;
  KexMove move = 0;

  if (button != GDK_BUTTON_PRIMARY && !secondary)
    return FALSE;

  self->press = kex_board_grid_get_pointer (kex_board_get_grid (board));
  self->picked =
      is_movable (self, square)
      && (!holding || secondary
          || (square != hand->from
              && !kex_laser_hand_find_move (hand, get_position (self), square, &move, NULL)));
  if (self->picked)
    pick_up (self, square, secondary, TRUE);
  else if (!holding)
    refuse_pick (self, square);
  return self->picked || holding;
}

static void
kex_laser_board_drag (KexBoard *board)
{
  KexLaserBoard *self = KEX_LASER_BOARD (board);
  KexLaserHand *hand = &self->extras.hand;
  KexBoardGrid *grid = kex_board_get_grid (board);
  const graphene_point_t at = kex_board_grid_get_pointer (grid);

  if (!hand->dragging && hand->from == kex_board_grid_get_cursor (grid)
      && graphene_point_distance (&at, &self->press, NULL, NULL) > DRAG_THRESHOLD)
    {
      hand->dragging = TRUE;
      show_hand (self);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
kex_laser_board_release (KexBoard *board, KexSquare square)
{
  KexLaserBoard *self = KEX_LASER_BOARD (board);
  KexLaserHand *hand = &self->extras.hand;

  if (hand->from == KEX_NO_SQUARE)
    return;

  /* A piece that was turned in the hand has gone back to its own square. */
  if (hand->turns != 0 && (self->picked || hand->dragging))
    put_down (self, hand->from, TRUE);
  else if (self->picked && square == hand->from)
    {
      hand->dragging = FALSE;
      show_hand (self);
    }
  else
    put_down (self, square, TRUE);
}

static const char *
kex_laser_board_point (KexBoard *board, KexSquare square)
{
  KexLaserBoard *self = KEX_LASER_BOARD (board);

  /* A move may be made again, so the last one chosen came to nothing. */
  if (self->question == NULL)
    self->extras.has_placed = FALSE;

  if (self->extras.hand.dragging)
    return "grabbing";
  return is_movable (self, square) ? "grab" : NULL;
}

static void
kex_laser_board_interrupt (KexBoard *board)
{
  withdraw_question (KEX_LASER_BOARD (board));
  put_back (KEX_LASER_BOARD (board));
}

static gboolean
turn (KexLaserBoard *self, gboolean clockwise)
{
  KexLaserHand *hand = &self->extras.hand;

  if (hand->from == KEX_NO_SQUARE || !kex_laser_hand_can_turn (hand, get_position (self)))
    return GDK_EVENT_PROPAGATE;

  kex_laser_hand_turn (hand, get_position (self), clockwise);
  kex_board_announce (KEX_BOARD (self), hand->turns == 0 ? _ ("Not rotated")
                                        : hand->turns > 0
                                            ? _ ("Rotated clockwise. Press Enter to fire.")
                                            : _ ("Rotated anticlockwise. Press Enter to fire."));
  show_hand (self);
  return GDK_EVENT_STOP;
}

static void
on_turn (GtkWidget *widget, const char *action, GVariant *clockwise)
{
  turn (KEX_LASER_BOARD (widget), g_variant_get_boolean (clockwise));
}

static void
on_split (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexLaserBoard *self = KEX_LASER_BOARD (widget);
  KexLaserHand *hand = &self->extras.hand;

  if (hand->from == KEX_NO_SQUARE || get_piece (self, hand->from).kind != KEX_LASER_REINFORCED)
    return;
  hand->split = !hand->split;
  kex_board_announce (KEX_BOARD (self),
                      hand->split ? _ ("Moving one half") : _ ("Moving the whole shield"));
  show_hand (self);
}

static void
on_fire (GtkWidget *widget, const char *action, GVariant *parameter)
{
  put_down (KEX_LASER_BOARD (widget), KEX_LASER_BOARD (widget)->extras.hand.from, FALSE);
}

static gboolean
on_scroll (KexLaserBoard *self, double dx, double dy)
{
  return dy != 0 ? turn (self, dy > 0) : GDK_EVENT_PROPAGATE;
}

/* A layout of another script has no R or S: the key then counts as in a Latin layout of this
 * keyboard, or else by its place. */
static guint
get_latin_key (GtkWidget *widget, guint key, guint code)
{
  const gunichar letter = gdk_keyval_to_unicode (key);
  g_autofree guint *keys = NULL;
  int n_keys = 0;

  if (!g_unichar_isalpha (letter) || g_unichar_get_script (letter) == G_UNICODE_SCRIPT_LATIN)
    return gdk_keyval_to_lower (key);

  gdk_display_map_keycode (gtk_widget_get_display (widget), code, NULL, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i] >= GDK_KEY_a && keys[i] <= GDK_KEY_z)
      return keys[i];
  return code == KEYCODE_R ? GDK_KEY_r : code == KEYCODE_S ? GDK_KEY_s : key;
}

static gboolean
on_key_pressed (KexLaserBoard *self, guint key, guint code, GdkModifierType state)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean shifted = (state & GDK_SHIFT_MASK) != 0;
  const gboolean on_grid = gtk_widget_get_focus_child (widget) != GTK_WIDGET (self->tools);
  /* Somebody who has only the keyboard needs the plain arrows to reach a square. */
  const gboolean arrows_turn = on_grid && (self->by_pointer || shifted);

  if (self->extras.hand.from == KEX_NO_SQUARE || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (get_latin_key (widget, key, code))
    {
    case GDK_KEY_Escape:
      put_back (self);
      return GDK_EVENT_STOP;
    case GDK_KEY_r:
      return turn (self, !shifted);
    case GDK_KEY_Right:
    case GDK_KEY_Down:
      return arrows_turn && turn (self, TRUE);
    case GDK_KEY_Left:
    case GDK_KEY_Up:
      return arrows_turn && turn (self, FALSE);
    case GDK_KEY_s:
      return gtk_widget_activate_action (widget, "laser.split", NULL);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
      return on_grid && self->extras.hand.turns != 0
             && gtk_widget_activate_action (widget, "laser.fire", NULL);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static void
kex_laser_board_get_size (const KexSetup *setup, int *columns, int *rows)
{
  *columns = KEX_LASER_FILES;
  *rows = KEX_LASER_RANKS;
}

static void
kex_laser_board_get_margins (int cell, int *horizontal, int *vertical)
{
  *vertical = cell * 3 / 5;
  *horizontal = cell < KEX_LASER_SMALLEST_LABELLED_CELL ? 6 : *vertical;
}

static void
kex_laser_board_allocate (KexBoard *board, const GtkAllocation *grid)
{
  KexLaserBoard *self = KEX_LASER_BOARD (board);
  GtkAllocation cell;

  if (!gtk_widget_get_visible (GTK_WIDGET (self->tools)))
    return;
  gtk_widget_get_allocation (
      GTK_WIDGET (kex_board_grid_get_cell (kex_board_get_grid (board), self->extras.hand.from)),
      &cell);
  kex_laser_tools_place (self->tools, grid, &cell);
}

static void
kex_laser_board_draw (KexBoard *board, const KexScene *scene)
{
  kex_laser_scene_draw (scene, &KEX_LASER_BOARD (board)->extras);
  kex_laser_enemy_beam_draw (scene, kex_board_get_threats (board));
}

static guint
kex_laser_board_get_stage (const KexPlayedMove *move, double elapsed_ms, KexSound *sound)
{
  static const KexSound sounds[] = { KEX_SOUND_PLACE, KEX_SOUND_BEAM, KEX_SOUND_EXPLODE };
  const double landed = KEX_LASER_MOVE_MS + kex_laser_trace_get_beam_ms (&move->trace);
  const guint stage =
      (elapsed_ms >= KEX_LASER_MOVE_MS) + (elapsed_ms >= landed && move->trace.impact > 0);

  *sound = sounds[stage];
  return stage + 1;
}

static KexLaserBeamPoint
find_ghost (const KexMatch *match)
{
  g_autoptr (KexMatch) start = kex_match_copy (match);
  KexLaserBeamPoint ghost = { 0 };
  KexPosition position;

  kex_match_truncate (start, 0);
  position = *kex_match_get_position (start);
  for (guint i = 0; i < kex_match_get_length (match); i++)
    {
      const KexAction *action = kex_match_get_action (match, i);
      g_auto (KexTrace) trace = { 0 };

      if (action->kind != KEX_ACTION_MOVE)
        continue;
      kex_laser_game.apply (&position, action->move, &trace);
      if (kex_laser_light_get_end (&trace)->event == KEX_LASER_BEAM_DESTROYS)
        ghost = *kex_laser_light_get_end (&trace);
    }
  return ghost;
}

static void
kex_laser_board_load (KexBoard *board)
{
  KexLaserBoard *self = KEX_LASER_BOARD (board);

  self->extras.ghost = find_ghost (kex_board_get_shown (board));
  self->extras.has_placed = FALSE;
}

static guint
kex_laser_board_get_owner (KexBoard *board, KexSquare square)
{
  return get_piece (KEX_LASER_BOARD (board), square).seat;
}

static char *
kex_laser_board_describe (KexBoard *board, KexSquare square)
{
  const KexLaserPiece piece = get_piece (KEX_LASER_BOARD (board), square);

  return piece.kind != KEX_LASER_EMPTY ? g_strdup (kex_laser_describe_piece (piece)) : NULL;
}

static void
kex_laser_board_find_threats (KexBoard *board, KexThreats *threats)
{
  kex_laser_enemy_beam_find (get_position (KEX_LASER_BOARD (board)), threats);
}

static void
kex_laser_board_dispose (GObject *object)
{
  KexLaserBoard *self = KEX_LASER_BOARD (object);

  withdraw_question (self);
  self->extras.hand = KEX_LASER_EMPTY_HAND;

  G_OBJECT_CLASS (kex_laser_board_parent_class)->dispose (object);
}

static void
kex_laser_board_class_init (KexLaserBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  KexBoardClass *board_class = KEX_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_laser_board_dispose;
  board_class->has_sides = TRUE;
  board_class->get_size = kex_laser_board_get_size;
  board_class->get_margins = kex_laser_board_get_margins;
  board_class->allocate = kex_laser_board_allocate;
  board_class->draw = kex_laser_board_draw;
  board_class->get_stage = kex_laser_board_get_stage;
  board_class->load = kex_laser_board_load;
  board_class->interrupt = kex_laser_board_interrupt;
  board_class->get_owner = kex_laser_board_get_owner;
  board_class->describe = kex_laser_board_describe;
  board_class->find_threats = kex_laser_board_find_threats;
  board_class->press = kex_laser_board_press;
  board_class->drag = kex_laser_board_drag;
  board_class->release = kex_laser_board_release;
  board_class->activate = kex_laser_board_activate;
  board_class->point = kex_laser_board_point;

  gtk_widget_class_install_action (widget_class, "laser.turn", "b", on_turn);
  gtk_widget_class_install_action (widget_class, "laser.split", NULL, on_split);
  gtk_widget_class_install_action (widget_class, "laser.fire", NULL, on_fire);
}

static void
kex_laser_board_init (KexLaserBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  self->extras.hand = KEX_LASER_EMPTY_HAND;
  self->tools = g_object_new (KEX_TYPE_LASER_TOOLS, NULL);
  gtk_widget_insert_after (GTK_WIDGET (self->tools), GTK_WIDGET (self),
                           GTK_WIDGET (kex_board_get_grid (KEX_BOARD (self))));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}
