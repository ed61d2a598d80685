/* The files of assets/, which the build turns into arrays. Each ends in a NUL. */
#ifndef RENDER_ASSETS_H
#define RENDER_ASSETS_H

extern const unsigned char asset_artwork_svg[], asset_head_html[], asset_body_html[],
    asset_page_css[];
extern const unsigned char asset_data_js[], asset_board_js[], asset_notes_js[], asset_chooser_js[],
    asset_page_js[];

#endif
