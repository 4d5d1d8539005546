import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/core/dates';
import { range } from '../../../src/core/lists';
import { giveUp } from '../../../src/core/run';
import { plainBoard } from '../../../src/modes/daily/rules';
import { plainRule } from '../../../src/modes/daily/rules/week';
import { oracleAccepts } from '../../support/oracle';
import { Table, daily, request } from '../../support/play';

const datesFrom = (first, count) => range(count).map((day) => addDays(first, day));

const boardOn = (date) => daily.create(request({ variant: date }));
const winter = await Promise.all(datesFrom('2027-01-01', 59).map(boardOn));
const spring = await Promise.all(datesFrom('2027-03-01', 21).map(boardOn));

describe('the daily board', () => {
  // Phones on different releases must agree, so these may never change.
  it.each([
    [
      '2026-03-02',
      'still',
      'nature',
      'GALJLB-JKJAIG-DJIEDK-BACFCH-ACFEEK-DIEBFH-DBDIGC-BACDHG-FEHFBF-LCELAK',
    ],
    [
      '2026-03-03',
      'split-x',
      'nature',
      'IEKEKE-BIFABD-JECFEA-IBGELF-BJLFDA-CCFLHH-IDHGFG-JBALBD-KHDAGC-JCAKCD',
    ],
    [
      '2026-12-25',
      'shear-x',
      'animals',
      'GDLGKA-CEFAFB-HFDLAI-DCHHJK-DCBHDC-AGKGAB-EDEKCE-BAFEBI-FJIJEB-LILFCJ',
    ],
    [
      '2027-01-03',
      'inward',
      'snacks',
      'GFBEIF-DBFKFJ-EIEEIC-LBFIHK-GAABLG-ABLCDL-DHACJK-AEJDCG-ECBKHC-HDAJDF',
    ],
    [
      '2027-02-28',
      'inward',
      'animals',
      'BAHBAH-DLIGHC-LDEEGA-FACACI-JEECIB-GKKDFC-FLDLKI-DJAJJH-GFEBCK-FEBFDB',
    ],
    [
      '2027-03-01',
      'still',
      'snacks',
      'JF...CL-IBC.GBJ-ABLAKEG-HGBIDFK-.EHHIG.-EDJAFCK-JFD.KHC-AI...DE',
    ],
    [
      '2027-03-02',
      'left',
      'animals',
      'BECFCG-HmFcKH-LbLCNG-kaKELA-LJBHAI-AFDGGJ-JBNjND-HMFDME-BiMBdI-KAIneA',
    ],
    [
      '2027-03-03',
      'down',
      'nature',
      'HBD=ECA-BIG+BH-ADIFJA-JED=BEA-FAGJHF-+=CG=D=BC-IHC=BHJ-DI=E=I=F+-CI=AE=HF-DEG=FC+',
    ],
    [
      '2027-03-04',
      'still',
      'home',
      'LGLNFE-NOGECC-IKLIHJ-GLBBJH-OADMAC-KD(16)IODF-BAHOHJ-IKDKE(11)A-(7)GMNEMC-BMFNJF',
    ],
    [
      '2027-03-05',
      'close-x',
      'fruit',
      'B_L_DL_J_C-_DK_J_A_EB-F_F_H_M_GM-H_I_A_BL_K-_FKJ_G_CB-ENM_A_C_M-_K_I_EG_A_N-_H_A_J_L_AD-F_BE_G_CN-IB_HI_N_D',
    ],
    [
      '2027-03-06',
      'still',
      'mahjong',
      '8GQTQ2V-D2THG4D-R4O3H3Y-N8B9OJH-8BKJBK3-T949N3J-KORNIN8-F2SRIK9-S4GFGTV-ROBSYFD-FIHQSYJ-2VDIQVY',
    ],
    [
      '2027-03-07',
      'still',
      'play',
      '0X3YFY0A0-GWHAO3SX1-6HPQZDGT8-W8R657T7E-6VFO5PFD8-9E53ZQHSE-ZZJIN6M8R-G4QNCC3BY-EPJWVN9U7-UMAJ9IOKV-4NOJVPDUK-XQFKARR40-LBI227DYX-LITBMK4S1-WGCCBLH9S-2MT512L1U',
    ],
    [
      '2032-07-01',
      'split-x',
      'animals',
      'DKGBKL-CMAE(19)GN-HEANII-(9)DJGHFH-BHDMAB-FFMJCE-IKDCJB-OCGNOM-EL(13)FLNA-OIKJLO',
    ],
  ])('of %s is pinned', async (date, rule, pictures, board) => {
    expect(await boardOn(date)).toMatchObject({ rule, pictures, board });
  });

  it('changes its rule through the week, from Monday', () => {
    const week = ['still', 'split-x', 'left', 'close-y', 'shear-x', 'down', 'inward'];
    expect(datesFrom('2026-03-02', 14).map(plainRule)).toEqual([...week, ...week]);
  });

  it('has a proof that wins by the oracle', () => {
    for (const { date, board, rule, proof } of [...winter, ...spring]) {
      expect(oracleAccepts(board.split('-'), proof, rule), date).toBe(true);
    }
  });

  it('is a full 6 × 10 board until the end of February 2027', () => {
    for (const { board } of winter) expect(board).toMatch(/^([A-L]{6}-){9}[A-L]{6}$/);
  });

  it.each([
    ['Monday a shape', 0, ({ board }) => board.includes('.')],
    ['Tuesday ice', 1, ({ board }) => /[a-z]/.test(board)],
    ['Wednesday locks', 2, ({ board }) => board.includes('=')],
    ['Thursday fuses', 3, ({ board }) => board.includes('(')],
    ['Friday face-down tiles', 4, ({ board }) => board.includes('_')],
    ['Saturday mahjong tiles', 5, ({ pictures }) => pictures === 'mahjong'],
    ['Sunday 144 tiles', 6, ({ proof }) => proof.length === 72],
  ])('gives from March on, and to no other day, %s', (_, weekday, hasCharacter) => {
    expect(spring.map(hasCharacter)).toEqual(spring.map((_, index) => index % 7 === weekday));
  });

  it.each([
    ['', { date: '2026-03-02', onTime: true }],
    ['2026-03-02', { date: '2026-03-02', onTime: true }],
    ['2026-02-28', { date: '2026-02-28', onTime: false }],
  ])('asked for as "%s" clears %o, whatever the seed and settings', (variant, day) => {
    const setup = daily.create(request({ variant, timer: 'off', isNewcomer: true }, 99));
    expect(setup.board).toBe(plainBoard(day.date).board);
    const table = new Table(daily, setup);
    expect(daily.outcome(giveUp(table.position)).day).toBeUndefined();
    expect(table.clear().outcome.day).toEqual({ ...day, zone: 0, helped: false, medal: 3 });
  });
});
