import { Module } from '@nestjs/common';
import { DueMatches } from './due-matches.js';
import { Grace } from './grace.js';

@Module({ providers: [DueMatches, Grace], exports: [DueMatches, Grace] })
export class ClocksModule {}
