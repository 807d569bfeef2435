package art

import (
	"slices"
	"strconv"
)

// wearing returns a picture and, as NAME_worn1 and so on, its stages of wear.
func wearing(name string, body uint32, stages int, paint func(p *painter, body color, worn int)) (all []drawing) {
	for worn := range stages + 1 {
		all = append(all, drawing{name, body, func(p *painter, body color) { paint(p, body, worn) }})
		if worn > 0 {
			all[worn].name += "_worn" + strconv.Itoa(worn)
		}
	}
	return all
}

// libraryDrawings are the pictures of the built-in libraries' pieces.
var libraryDrawings = slices.Concat(
	[]drawing{
		{"acorn", 0xf0a23c, paintAcorn},
		{"alarm", 0xf0323c, paintAlarm},
		{"anvil", 0x7480ad, paintAnvil},
		{"barrage", 0xff9a3d, uncolored(paintBarrage)},
		{"bow", 0xd98a3c, paintBow},
		{"bubble", 0x9fe4ff, paintBubble},
		{"burrow", 0x9a623a, paintBurrow},
		{"burst", 0xff4f9a, paintBurst},
		{"casket", 0xf2f2f2, paintCasket},
		{"chain", 0xc4cde6, paintChain},
		{"chameleon", 0x6fd04f, uncolored(paintChameleon)},
		{"coin", 0xffbe2e, paintCoin},
		{"crossed_rockets", 0x6fd3ff, uncolored(paintCrossedRockets)},
		{"drip", 0xffb81f, paintDrip},
		{"dynamite", 0xff5a3c, uncolored(paintDynamite)},
		{"dynamite_heap", 0xff5a3c, uncolored(three(paintDynamite))},
		{"egg", 0xa45cf5, paintEgg},
		{"firefly", 0xffe83d, uncolored(paintFirefly)},
		{"firefly_dynamite", 0xff9a3d, uncolored(carried(paintDynamite))},
		{"firefly_rocket", 0x6fd3ff, uncolored(carried(paintRocket))},
		{"firefly_trio", 0xffe83d, uncolored(three(paintFirefly))},
		{"firework", 0x8a5cff, paintFirework},
		{"hammer", 0x6f9cf0, paintHammer},
		{"hive", 0xf0b545, paintHive},
		{"hourglass", 0x2f6cff, paintHourglass},
		{"jam", 0xc41e6a, paintJam},
		{"letter", 0xfff4dc, paintLetter},
		{"mailbox", 0x2f7cf0, paintMailbox},
		{"mole", 0x9a623a, paintMole},
		{"oyster", 0x9a6cf0, paintOyster},
		{"pearl", 0xffe6f4, paintPearl},
		{"pillar", 0xd9d6ea, paintPillar},
		{"plate", 0xf4f6ff, uncolored(paintPlate)},
		{"plus_three", 0x14a85a, paintPlusMoves},
		{"prism_dynamite", 0xff9a3d, uncolored(prismatic(paintDynamite))},
		{"prism_firefly", 0xffe83d, uncolored(prismatic(paintFirefly))},
		{"prism_rocket", 0x6fd3ff, uncolored(prismatic(paintRocket))},
		{"rocket", 0x6fd3ff, uncolored(paintRocket)},
		{"scrap", 0xfff4dc, paintScrap},
		{"silver_key", 0xe4ebff, paintSilverKey},
		{"slime", 0x8fe02a, paintSlime},
		{"strongbox", 0x8a4fd0, paintStrongbox},
	},
	wearing("bricks", 0xd4573a, 2, paintBricks),
	wearing("cannon", 0x6a74a8, 2, paintCannon),
	wearing("cupboard", 0xc9803c, 4, paintCupboard),
	wearing("honey", 0xffb81f, 1, paintHoney),
	wearing("safe", 0x6f8cb8, 2, paintSafe),
)
