"""How often each language uses each of its letters, for boards that look like the language."""

from .letters import Language

# In a thousand folded letters of the 20,000 commonest words in `wordfreq` 3.1.1, each word of three
# letters or more counted once.
_PER_THOUSAND = {
    "en": "e116 i84 a81 s79 n74 r74 t70 o63 l50 c43 d41 u30 p29 m28 g28 h23 b18 y17 f14 v12 w10 "
    "k9 x3 j2 z2 q2",
    "fr": "e162 i87 r82 a78 n76 s75 t74 o60 l43 u43 c42 m31 p30 d24 g16 v15 b14 f13 h13 q6 y5 "
    "x4 j3 z2 k2 w1",
    "es": "a130 e107 o92 i87 r79 n71 s70 c55 t54 d44 l39 m30 u30 p27 b15 g15 v13 f10 h7 j5 z5 "
    "y3 q3 x3 ñ1 k1 w1",
    "de": "e175 n91 r75 t72 i66 a66 s64 l45 h44 u40 g39 o32 c31 d23 b23 m22 f20 k19 p14 w11 z11 "
    "v10 y3 j2 x1",
    "tr": "a121 e90 i81 r71 n71 l67 ı51 k45 m42 t39 d39 s37 y33 u31 o26 b18 ü18 ş17 z15 g13 h11 "
    "ğ10 p10 c10 ç9 ö8 v8 f6 j1 w1",
    "nl": "e166 n85 a75 r74 i69 t63 o60 s52 l46 d43 g38 k26 m24 u23 c23 h23 v22 p21 b19 j12 w12 "
    "f11 z8 y4 x1",
    "pt": "a136 e105 o95 i84 r80 s72 n59 t55 c52 d45 m36 l34 u32 p26 v16 g16 b13 f12 h11 z4 x4 "
    "q3 j3 y2 k2 w1",
    "pl": "a95 i79 e77 o73 n56 z55 r51 w42 c42 s41 y39 t37 k34 p33 d32 m30 u26 l24 j21 ł18 g15 "
    "b14 h11 ą11 ę9 ó8 ś7 ć7 ż6 f4 ń2 ź1",
    "sv": "a102 e95 r91 n83 t80 s69 i57 l55 k40 d39 o38 g35 m29 p22 u21 v20 ä19 f19 b18 ö14 h13 "
    "c10 y9 å9 j8 x2 w2 z1",
    "da": "e154 r91 n77 t73 s67 i60 a58 l54 d51 o43 g38 k35 m27 u22 f22 v20 b20 p18 h15 y11 æ11 "
    "ø9 c9 j7 å4 w2 x1 z1",
    "ru": "о100 е83 а82 и78 н64 т62 с58 р57 л45 в42 к34 п32 д30 м29 у26 я20 ы19 ь18 з16 б16 г15 "
    "й14 ч12 х10 ж9 ю7 ш7 ц6 ф4 щ3 э2",
    "it": "i115 a115 e106 o92 t80 r76 n70 s54 c49 l43 m30 p28 d27 u24 g21 v18 f13 z13 b12 h7 q2 "
    "y2 k1 w1 j1",
    "ca": "a128 e108 i91 r82 s78 t74 n68 o63 c51 l46 u34 m33 d30 p28 g18 b15 v14 f12 x7 h4 q4 "
    "j4 y3 z2 ç1 k1 w1",
    "ro": "a130 i118 e110 t85 r84 n60 l53 u52 o51 c51 s44 m30 p29 d25 g13 b13 v13 f12 z9 h6 j3 "
    "x3 y2 k1 w1",
    "nb": "e156 r90 n85 t82 s72 i60 a60 l54 o44 k44 d34 g33 m27 p23 u21 v21 f20 b17 h13 y11 j11 "
    "ø9 å5 c5 æ2 w2",
    "fi": "a125 i104 t103 n80 e80 s76 l58 k53 u51 o49 ä42 m31 r27 v24 p21 h20 y19 j14 d9 ö5 g2 "
    "b2 f1 c1 w1",
    "cs": "o77 e71 n65 a65 t55 l49 i47 s42 r42 v41 k38 d37 u36 p36 í33 m32 á25 c25 h24 z22 y18 "
    "b16 j15 ě15 ř12 é10 č10 ý9 š8 ž7 ů5 f4 g4 ú2 x1 w1 ň1",
    "hr": "a117 i95 o85 e83 n68 r60 t50 s46 j41 u40 l40 v36 k35 p34 m33 d30 z17 g16 b15 c12 č10 "
    "š9 h8 ž6 ć5 f4 đ3 y1 w1",
    "hu": "e105 t85 a73 l66 s59 n58 k52 r46 i43 o43 z38 á35 m32 é30 g30 d23 b22 v19 y19 h14 j13 "
    "p13 u13 f11 ö11 c10 ó9 ő9 í7 ü6 ú3 ű2 w1 x1",
    "uk": "о90 а82 н69 и67 і57 р56 т54 в53 е45 с44 к39 л37 п34 д33 у32 м30 з20 я20 ь19 г16 б15 "
    "ч13 й12 х11 ю9 ц9 ж7 ш7 ї6 є6 ф4 щ2",
    "el": "α118 ι94 ε94 ο87 σ79 τ60 ν55 ρ53 η45 κ44 υ43 π38 μ37 λ33 ω22 γ20 δ18 χ13 φ12 θ12 β9 "
    "ξ6 ζ6 ψ3",
}


def letter_frequencies(language: Language) -> dict[str, int]:
    """Lower-case letters with their weights, commonest first."""
    return {entry[0]: int(entry[1:]) for entry in _PER_THOUSAND[language.code].split()}
