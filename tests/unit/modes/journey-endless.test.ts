import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { RULES, settled } from '../../../src/games/link/board/movement';
import { formatBoard, parseBoard, readBoard } from '../../../src/games/link/board/notation';
import { HIGHEST_LEVEL } from '../../../src/modes/journey/rules/chapters';
import { endlessPlan } from '../../../src/modes/journey/rules/endless';
import { LEVELS } from '../../../src/modes/journey/rules/levels';
import { oracleAccepts } from '../../support/oracle';
import { journey, request } from '../../support/play';

const SIGNS = { stones: /\*/, ice: /[a-z]/, faceDown: /_/, locks: /=/, fuses: /\(/ };

const setupOf = (level, seed) => journey.create(request({ variant: String(level) }, seed));
const numbers = range(200).map((index) => 161 + index);
const setups = await Promise.all(numbers.slice(0, 20).map((level) => setupOf(level)));

function feelOf(level) {
  const { recipe, pictures } = endlessPlan(level);
  const specials = Object.keys(SIGNS).filter((special) => recipe[special]);
  return [recipe.rule, String(recipe.layout), specials.join(), pictures];
}

describe('an endless level', () => {
  // Phones on different releases must agree, so these may never change.
  it.each([
    [
      161,
      'still',
      'animals',
      75000,
      '_G_DHD_B_DA-_AJB_AKHB-_E_FI_GCI_F-..CIJ..-..FEC..-.._CEA..-.._HGE..-.._HJ_B..-..FIK..-..G_D_J..',
    ],
    [
      162,
      'close-y',
      'snacks',
      60000,
      '.JfBGJ.-JcEGEDC-hJHBIEA-FAhGIEC-.DFIAI.-.FBBGC.-..HAD..-...D...',
    ],
    [
      163,
      'split-y',
      'nature',
      105000,
      'MCMC=LBN-+LCDMFI-DE=KN=KAN-(15)MB...BD-=JK...A+-H=E...(7)NA-E+...+I-LHAIK=BJ-JGAL=I=DH-EJA=CG=FH',
    ],
    [
      164,
      'left',
      'fruit',
      110000,
      '=DC+=Q=BE+-LAIKKFM-I*=EJMFG-+GFFOJL-*D*=BLPK-=OC=RH=IG+-QNRAHNE-LB=MJA=OI-AH=B=DJDP-HOMGE*K',
    ],
    [
      165,
      'still',
      'nature',
      205000,
      '_Eu=D_T+=I_K-_KL=S=H_T+G-_R_DP_I=D=Sr-_H_P_K_J=M_C_T-_Q_N_Q_E=MJ_N-_G_E_F_N=T=B_M-+_Q=H_I_D_SJ-_H=U_J_O=Cm_F-_R_La_AP=Ib-_K_G_FU=C_O_A-_Q_P_N=S+R_F-U_Oc_E_A_OG',
    ],
    [
      500,
      'split-y',
      'animals',
      95000,
      'Mg*=H+A-+=FMM*D-KIE=D=J+-FGiL=NI-KD=NL*c-FLA=E+=J-LNEH=KI-H=DNaE=K-MBB*GF-HC=GCAC',
    ],
    [
      9999,
      'up',
      'nature',
      130000,
      'ACDEJDC-CjGFKHD-BCMFMGJ-KDCLEIE-agNfGGF-(10)BN(17)FDDHG-EMELBAF-BNMBCIJ-HNEKAKL-ABHAILI',
    ],
    [
      100000,
      'right',
      'home',
      180000,
      '_E_J_E_J_A(12)E_K-_HA_B=D_F+(9)F-J=B_L_I=A_G_K-C=D_B=I=F=E+-H_G=K_C_K=LH-_D_A_B_L_C(21)D_A-C_H_C_G+_B_B-_J_IEA_I=D_F-=C=G_I_H=E_H+-_D_F_G_I_G=LF',
    ],
    [
      1000000,
      'down-left',
      'play',
      95000,
      'F(9)CABA(16)E-EJHCDJ-HFIAGF-BEDICD-(12)A*IGFA-CBHAJC-HDGIB*-EDBgFC-JBEfED',
    ],
  ])('number %i is pinned, whatever the seed', async (level, rule, pictures, parMs, board) => {
    expect(await setupOf(level, level)).toMatchObject({ level, rule, pictures, parMs, board });
  });

  it('is sound and settled, and its proof wins by the oracle', () => {
    for (const { board, rule, proof, level } of setups) {
      expect(readBoard(board), level).not.toHaveProperty('fault');
      expect(formatBoard(settled(parseBoard(board), rule))).toBe(board);
      expect(oracleAccepts(board.split('-'), proof, rule), level).toBe(true);
    }
  });

  it('has the tiles that its plan names, and no others', () => {
    for (const { board, level } of setups) {
      const found = Object.keys(SIGNS).filter((special) => SIGNS[special].test(board));
      expect(found.join(), level).toBe(feelOf(level)[2]);
    }
  });

  it('shares no rule, shape, mix of tiles or set with the one before', () => {
    for (const level of [...numbers.slice(1), 99_999, 100_000, HIGHEST_LEVEL]) {
      const before = feelOf(level - 1);
      expect(
        feelOf(level).filter((part, index) => part === before[index]),
        level,
      ).toEqual([]);
    }
    expect(setups[0].rule).not.toBe(LEVELS.at(-1).rule);
    expect(setups[0].pictures).not.toBe(setupOf(160).pictures);
  });

  it('varies: 200 use every rule and set, and over 30 layouts', () => {
    const [rules, layouts, , sets] = range(4).map(
      (part) => new Set(numbers.map((level) => feelOf(level)[part])),
    );
    expect([rules.size, sets.size]).toEqual([RULES.length, 7]);
    expect(layouts.size).toBeGreaterThan(30);
  });
});
