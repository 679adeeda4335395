import { serialPager } from '#platform/paging';

export const MAX_PAGE_SIZE = 100;

export const readPage = serialPager('position', MAX_PAGE_SIZE);
