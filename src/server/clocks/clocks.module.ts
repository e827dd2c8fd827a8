import { Module } from '@nestjs/common';
import { Grace } from './grace.js';

@Module({ providers: [Grace], exports: [Grace] })
export class ClocksModule {}
