/* The files of assets/, which the build turns into arrays. Each ends in a NUL. */
#ifndef RENDER_ASSETS_H
#define RENDER_ASSETS_H

extern const unsigned char asset_artwork_svg[];
extern const unsigned char asset_controls_html[];
extern const unsigned char asset_head_html[];
extern const unsigned char asset_page_css[];
extern const unsigned char asset_page_js[];

#endif
