// The gauntlet's opponents. `#` is skin, `h` is hair or a hat, `W` is white and `P` is dark.
import { type Icon, iconOf } from '../../../gfx/art.ts';
import { type Color, color, PALETTE } from '../../../gfx/color.ts';

function face(skin: Color, hair: Color, picture: string, ascii: readonly string[]): Icon {
  return iconOf(picture, { '#': skin, h: hair, W: PALETTE.bright, P: color(233, 'black') }, [
    ascii.map((row) => row.padEnd(8)),
  ]);
}

export const FACES = {
  Dozy: face(
    color(147, 'cyan', true),
    color(62, 'blue'),
    `...hhhhhhh.. ..hhhhhhhhh. .hhhhhhhh.hh .hhhhhhhhh.W .##########.
     #P##P##P##P# ##PP####PP## ############ .####PP####. ..########..`,
    ['  __/\\*', ' /____\\', '( -  - )', ' \\_o__/'],
  ),
  Bumble: face(
    color(220, 'yellow', true),
    color(130, 'red'),
    `..h......h.. ...h....h... ..########.. .#WWW##WWW#. ##WPW##WWW##
     ##WWW##WPW## hhhhhhhhhhhh ###P####P### .###PPPP###. ..hhhhhhhh..`,
    [' o    o', '  \\__/', '( @  @ )', ' \\=\\/=/'],
  ),
  Mimsy: face(
    color(218, 'magenta', true),
    color(199, 'red'),
    `.h........h. .hh......hh. .h########h. ############ ##WP####WP##
     ##WP####WP## W####hh####W ###P#PP#P### .###P##P###. ..########..`,
    [' /\\  /\\', "/  ''  \\", '( ^  ^ )', ' =\\_w_/='],
  ),
  Plummet: face(
    color(73, 'cyan'),
    color(244, 'white'),
    `...hhhhhh... ..hhhhhhhh.. hhhhhhhhhhhh .##########. .#WWW##WWW#.
     .#WPW##WPW#. .##########. ..##PPPP##.. ...P####P... .....##.....`,
    ['  ____', '_|____|_', ' ( .. )', '  \\/\\/'],
  ),
  Swagger: face(
    color(215, 'yellow'),
    color(196, 'red', true),
    `...hhhhhhhhh .hhhhhhhhhh. .hh######hh. .##########. PPPPPPPPPPPP
     .PWPP##PWPP. .#PP####PP#. .#######P##. .###WWWW###. ..########..`,
    [' //////', '(      )', '[##][##]', " \\__-'/"],
  ),
  Twizzle: face(
    color(120, 'green', true),
    color(171, 'magenta', true),
    `Wh...hh...hW .hh.hhhh.hh. .hhhhhhhhhh. .##########. .#WW####P##.
     .#WP###P#P#. .##########. .#P######P#. ..#PPhhPP#.. ...##hh##...`,
    ['o\\ /\\ /o', ' \\/  \\/', '( o  ^ )', ' \\_\\U_/'],
  ),
  Gimlet: face(
    color(109, 'white'),
    color(48, 'green', true),
    `.....hh..... .....##..... .##########. .##########. h#PPPPPPPP#h
     h#PhhPPhhP#h .##########. .#WPWPWPWP#. .##########. ...######...`,
    ['  _||_', ' |    |', '[|-  -|]', ' |####|'],
  ),
  Vortessa: face(
    color(135, 'magenta', true),
    color(220, 'yellow', true),
    `.h...hh...h. .hh.hhhh.hh. .hhhhWWhhhh. .##########. ##PP####PP##
     ##WWP##PWW## ############ .##P####P##. ..##PWWP##.. ....####....`,
    [' |\\/\\/|', ' |____|', '( >  < )', ' \\_--_/'],
  ),
};
