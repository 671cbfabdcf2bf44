#pragma once

/* Loads the style sheets, and keeps them in step with the dark and high-contrast settings. Later
 * libadwaita warns about the style-dark.css that 1.2 would load by itself, and 1.2 lacks the media
 * queries that replace it. */
void kex_style_init (void);
