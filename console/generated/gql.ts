/* eslint-disable */
import * as types from './graphql';



/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n  query OfficeCache($minutes: Int!) {\n    cacheStatistics(minutes: $minutes) {\n      layers { layer hitRate }\n      staleReads\n      timeline { at memory redis database upstream failed }\n      memory { entries } snapshots { entries }\n      sources { name kinds status pausedUntil meanLatencyMs lastError timeline { at calls failures } }\n    }\n  }\n": typeof types.OfficeCacheDocument,
    "\n  mutation OfficeCachePurge($input: CachePurgeInput!) { cachePurge(input: $input) { purgedCount userErrors { message } } }\n": typeof types.OfficeCachePurgeDocument,
    "\n  query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {\n    product(id: $productId) { name }\n    explain(productId: $productId, section: $section, search: $search, filters: $filters, inStock: $inStock) {\n      listed\n      steps {\n        passed message\n        filter { slug name }\n        value { slug label rule }\n        clauses { text line column actual }\n      }\n    }\n  }\n": typeof types.ConsoleExplainDocument,
    "\n  query ConsoleListing($path: String!) {\n    listingAt(path: $path, first: 0) {\n      totalCount\n      section { name }\n      selection { section search inStock filters { filter values min max } }\n    }\n  }\n": typeof types.ConsoleListingDocument,
    "\n  query ConsoleProductChoices($search: String) { products(search: $search, first: 8) { nodes { id name } } }\n": typeof types.ConsoleProductChoicesDocument,
    "\n  query ConsoleAttributeValues($slug: String!, $search: String, $first: Int!) {\n    filter(slug: $slug) { values(search: $search, first: $first) { slug label } }\n  }\n": typeof types.ConsoleAttributeValuesDocument,
    "\n  query ConsoleFilter($slug: String!) {\n    filter(slug: $slug) {\n      slug name kind attribute tooltip unit status failure version\n      group { slug }\n      values { slug label rule tooltip swatch }\n      valueDetails { slug label tooltip swatch }\n      bindings(first: 1) { path }\n    }\n  }\n": typeof types.ConsoleFilterDocument,
    "\n  mutation ConsoleFilterSave($input: FilterSaveInput!) {\n    filterSave(input: $input) { filter { slug version } userErrors { message } }\n  }\n": typeof types.ConsoleFilterSaveDocument,
    "\n  mutation ConsoleFilterDelete($slug: String!, $expectedVersion: Int!) {\n    filterDelete(slug: $slug, expectedVersion: $expectedVersion) { userErrors { message } }\n  }\n": typeof types.ConsoleFilterDeleteDocument,
    "query ConsoleGroups { filterGroups { slug name tooltip } }": typeof types.ConsoleGroupsDocument,
    "\n  mutation ConsoleGroupSave($input: FilterGroupSaveInput!) {\n    filterGroupSave(input: $input) { userErrors { message } }\n  }\n": typeof types.ConsoleGroupSaveDocument,
    "\n  mutation ConsoleGroupDelete($slug: String!) { filterGroupDelete(slug: $slug) { userErrors { message } } }\n": typeof types.ConsoleGroupDeleteDocument,
    "\n  query ConsoleFilterHistory($slug: String!, $first: Int!, $before: Int) {\n    filter(slug: $slug) {\n      history(first: $first, before: $before) {\n        version savedAt savedBy deleted name attribute\n        values { slug label rule }\n      }\n    }\n  }\n": typeof types.ConsoleFilterHistoryDocument,
    "\n  mutation ConsoleFilterRestore($slug: String!, $version: Int!, $expectedVersion: Int) {\n    filterRestore(slug: $slug, version: $version, expectedVersion: $expectedVersion) {\n      userErrors { message }\n    }\n  }\n": typeof types.ConsoleFilterRestoreDocument,
    "\n  query ConsoleFilters($search: String, $deleted: Boolean, $after: String) {\n    filters(search: $search, deleted: $deleted, first: 50, after: $after) {\n      nodes {\n        slug name kind attribute status proposed version\n        group { name }\n        bindings(first: 3) { path }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.ConsoleFiltersDocument,
    "\n  query ConsoleAttributes($search: String) { attributes(search: $search, first: 50) { name } }\n": typeof types.ConsoleAttributesDocument,
    "\n  subscription ConsoleFilterStatus($slug: String) { filterStatus(slug: $slug) { status } }\n": typeof types.ConsoleFilterStatusDocument,
    "\n  mutation OfficeOrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { message } } }\n": typeof types.OfficeOrderCancelDocument,
    "\n  mutation OfficeOrderComplete($id: ID!) { orderComplete(id: $id) { userErrors { message } } }\n": typeof types.OfficeOrderCompleteDocument,
    "\n  mutation OfficeOrderShip($input: OrderShipInput!) { orderShip(input: $input) { userErrors { message } } }\n": typeof types.OfficeOrderShipDocument,
    "\n  mutation OfficeOrderPaymentRecord($input: OrderPaymentRecordInput!) { orderPaymentRecord(input: $input) { userErrors { message } } }\n": typeof types.OfficeOrderPaymentRecordDocument,
    "\n  mutation OfficeOrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { message } } }\n": typeof types.OfficeOrderRefundDocument,
    "\n  query OfficeOrder($id: ID!) {\n    order(id: $id) {\n      id number state placedAt couponCode taxIncluded\n      lines { variantId name sku quantity refundedQuantity unitPrice { amount currency } total { amount currency } }\n      subtotal { amount currency } discount { amount currency } shipping { amount currency } tax { amount currency }\n      total { amount currency } paid { amount currency } refunded { amount currency }\n      contact { email phone }\n      address { name line1 line2 city region postalCode country }\n      shippingMethod { name }\n      shipment { carrier trackingCode }\n      payments { method status reference }\n      refunds { status amount { amount currency } }\n      timeline { kind at note }\n    }\n  }\n": typeof types.OfficeOrderDocument,
    "\n  query OfficeOrders($search: String, $state: OrderState, $after: String) {\n    orders(search: $search, state: $state, first: 25, after: $after) {\n      nodes { id number state placedAt contact { email } total { amount currency } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.OfficeOrdersDocument,
    "\n  mutation OfficePartnerKeyCreate($input: PartnerKeyInput!) { partnerKeyCreate(input: $input) { secret userErrors { message } } }\n": typeof types.OfficePartnerKeyCreateDocument,
    "\n  mutation OfficePartnerKeyUpdate($id: ID!, $input: PartnerKeyInput!) { partnerKeyUpdate(id: $id, input: $input) { userErrors { message } } }\n": typeof types.OfficePartnerKeyUpdateDocument,
    "\n  query OfficePartnerKeys($after: String) {\n    partnerKeys(first: 25, after: $after) {\n      nodes { id name prefix scopes rateLimitPerMinute createdAt revokedAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.OfficePartnerKeysDocument,
    "\n  mutation OfficePartnerKeyRevoke($id: ID!) { partnerKeyRevoke(id: $id) { userErrors { message } } }\n": typeof types.OfficePartnerKeyRevokeDocument,
    "\n  mutation OfficeProductSave($input: ProductSaveInput!) {\n    productSave(input: $input) { userErrors { message } }\n  }\n": typeof types.OfficeProductSaveDocument,
    "\n  query OfficeProduct($id: ID!) {\n    product(id: $id) {\n      id name slug published descriptionHtml\n      attributes { name values }\n      variants {\n        id name sku published\n        catalogPrice { amount currency }\n        catalogCompareAtPrice { amount }\n        stock { onHand reserved available }\n      }\n    }\n  }\n": typeof types.OfficeProductDocument,
    "\n  mutation OfficeProductDelete($id: ID!) {\n    productDelete(id: $id) { userErrors { message } }\n  }\n": typeof types.OfficeProductDeleteDocument,
    "\n  query OfficeProducts($search: String, $after: String) {\n    products(search: $search, first: 25, after: $after) {\n      totalCount\n      nodes { id name published sections { name } variants { price { amount currency } available } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.OfficeProductsDocument,
    "\n  query OfficeStockLedger($variantId: ID!, $after: String) {\n    stockLedger(variantId: $variantId, first: 5, after: $after) {\n      nodes { at reason onHandChange available note }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.OfficeStockLedgerDocument,
    "\n  mutation OfficeStockChange($variantId: ID!, $units: Int!, $note: String, $counted: Boolean!) {\n    stockSet(input: { variantId: $variantId, onHand: $units, note: $note }) @include(if: $counted) { userErrors { message } }\n    stockAdjust(input: { variantId: $variantId, change: $units, note: $note }) @skip(if: $counted) { userErrors { message } }\n  }\n": typeof types.OfficeStockChangeDocument,
    "\n  mutation OfficeVariantSave($input: VariantSaveInput!) {\n    variantSave(input: $input) { userErrors { message } }\n  }\n": typeof types.OfficeVariantSaveDocument,
    "\n  query OfficeActivity($minutes: Int!, $saleId: ID) {\n    orderActivity(minutes: $minutes, buckets: 60, saleId: $saleId) { at orders available }\n  }\n": typeof types.OfficeActivityDocument,
    "\n  mutation OfficeCouponSave($input: CouponSaveInput!) { couponSave(input: $input) { userErrors { message } } }\n": typeof types.OfficeCouponSaveDocument,
    "\n  query OfficeCoupons($search: String, $after: String) {\n    coupons(search: $search, first: 25, after: $after) {\n      nodes { code percentOff amountOff { amount currency } uses maxUses maxUsesPerCustomer minTotal { amount currency } startsAt endsAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.OfficeCouponsDocument,
    "\n  mutation OfficeCouponDelete($code: String!) { couponDelete(code: $code) { userErrors { message } } }\n": typeof types.OfficeCouponDeleteDocument,
    "\n  mutation OfficeSaleSave($input: SaleSaveInput!) { saleSave(input: $input) { userErrors { message } } }\n": typeof types.OfficeSaleSaveDocument,
    "\n  query OfficeSaleCandidates($search: String!) {\n    products(search: $search, first: 5) {\n      nodes { id name variants { id name catalogPrice { amount } } }\n    }\n  }\n": typeof types.OfficeSaleCandidatesDocument,
    "\n  query OfficeSale($id: ID!, $after: String) {\n    sale(id: $id) {\n      id name status startsAt endsAt perCustomerLimit itemCount\n      items(first: 1000, after: $after) { variantId name price { amount currency } }\n    }\n  }\n": typeof types.OfficeSaleDocument,
    "\n  mutation OfficeSaleDelete($id: ID!) { saleDelete(id: $id) { userErrors { message } } }\n": typeof types.OfficeSaleDeleteDocument,
    "\n  query OfficeSales($after: String) {\n    sales(after: $after) {\n      nodes { id name status startsAt endsAt itemCount }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.OfficeSalesDocument,
    "\n  query OfficeDeadLetters($after: String) {\n    deadLetters(first: 20, after: $after) {\n      nodes { id topic consumer payload attempts error failedAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.OfficeDeadLettersDocument,
    "\n  mutation OfficeDeadLettersReplay($ids: [ID!]) { deadLettersReplay(ids: $ids) { replayed } }\n": typeof types.OfficeDeadLettersReplayDocument,
    "\n  query OfficeQueues { queues { topic consumer waiting dead } }\n": typeof types.OfficeQueuesDocument,
    "\n  query ConsoleRuleCompletions($rule: String!, $offset: Int!) {\n    ruleCompletions(rule: $rule, offset: $offset) { from to options { label text kind } }\n  }\n": typeof types.ConsoleRuleCompletionsDocument,
    "\n  query ConsoleRulePreview($rule: String!, $filter: String, $value: String) {\n    rulePreview(rule: $rule, filter: $filter, value: $value) {\n      matchCount\n      sample(first: 6) { id name images }\n      problems { message line column length suggestion }\n      joining { count sample(first: 3) { id name images } }\n      leaving { count sample(first: 3) { id name images } }\n    }\n  }\n": typeof types.ConsoleRulePreviewDocument,
    "\n  query ConsoleUncovered($rules: [String!]!) {\n    uncoveredValues(rules: $rules) {\n      productCount\n      values(first: 20) { attribute value productCount }\n    }\n  }\n": typeof types.ConsoleUncoveredDocument,
    "\n  query ConsoleFilterChoices($search: String) {\n    filters(search: $search, first: 250) { nodes { slug name group { name } } }\n  }\n": typeof types.ConsoleFilterChoicesDocument,
    "\n  mutation ConsoleBind($section: String, $filters: [String!], $tooltip: String, $version: Int) {\n    sectionFiltersSet(section: $section, filters: $filters, tooltip: $tooltip, expectedVersion: $version) {\n      userErrors { message }\n    }\n  }\n": typeof types.ConsoleBindDocument,
    "\n  query ConsoleSections($first: Int!, $after: String) {\n    sectionList(first: $first, after: $after) { nodes { name path } pageInfo { hasNextPage endCursor } }\n  }\n": typeof types.ConsoleSectionsDocument,
    "\n  query ConsoleBindings($first: Int!, $after: String) {\n    filterBindings(first: $first, after: $after) { path proposed }\n  }\n": typeof types.ConsoleBindingsDocument,
    "\n  query ConsoleCatalogFilters {\n    catalogFilters { slug name group { name } }\n    filterBindings(first: 1) { path version }\n  }\n": typeof types.ConsoleCatalogFiltersDocument,
    "\n  query ConsoleSectionFilters($path: String!) {\n    section(path: $path) { filters { slug name group { name } } filtersTooltip filtersVersion }\n  }\n": typeof types.ConsoleSectionFiltersDocument,
    "query ConsoleTokenCheck { currency }": typeof types.ConsoleTokenCheckDocument,
    "\n  mutation ShopGuestSession {\n    guestSessionCreate { token userErrors { message } }\n  }\n": typeof types.ShopGuestSessionDocument,
    "\n  fragment ShopCart on Cart {\n    quantity\n    subtotal { amount currency }\n    lines {\n      variantId\n      name\n      quantity\n      total { amount currency }\n      variant { image product { slug images } }\n    }\n  }\n": typeof types.ShopCartFragmentDoc,
    "\n  query ShopCartContents { cart { ...ShopCart } }\n": typeof types.ShopCartContentsDocument,
    "\n  mutation ShopCartLineAdd($variantId: ID!) {\n    cartLineAdd(variantId: $variantId) { cart { ...ShopCart } userErrors { message } }\n  }\n": typeof types.ShopCartLineAddDocument,
    "\n  mutation ShopCartLineSet($variantId: ID!, $quantity: Int!) {\n    cartLineSet(variantId: $variantId, quantity: $quantity) { cart { ...ShopCart } userErrors { message } }\n  }\n": typeof types.ShopCartLineSetDocument,
    "\n  mutation ShopCartClear { cartClear { cart { ...ShopCart } userErrors { message } } }\n": typeof types.ShopCartClearDocument,
    "\n  mutation ShopOrderPlace($input: OrderPlaceInput!) {\n    orderPlace(input: $input) { order { id } userErrors { message } }\n  }\n": typeof types.ShopOrderPlaceDocument,
    "\n  fragment ShopOrder on Order {\n    id\n    number\n    state\n    lines { variantId name quantity unitPrice { amount currency } }\n    discount { amount currency }\n    shipping { amount currency }\n    tax { amount currency }\n    taxIncluded\n    total { amount currency }\n    address { name line1 city country }\n    shipment { carrier trackingCode }\n    payments { status instructions redirectUrl }\n    timeline { kind at }\n  }\n": typeof types.ShopOrderFragmentDoc,
    "\n  query ShopOrderById($id: ID!) { order(id: $id) { ...ShopOrder } }\n": typeof types.ShopOrderByIdDocument,
    "\n  subscription ShopOrderChanged($id: ID!) { orderChanged(id: $id) { ...ShopOrder } }\n": typeof types.ShopOrderChangedDocument,
    "\n  query ShopMyOrders($after: String) {\n    myOrders(after: $after) {\n      nodes { id number state placedAt total { amount currency } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.ShopMyOrdersDocument,
    "\n  query ShopPaymentMethods { paymentMethods { kind name enabled } }\n": typeof types.ShopPaymentMethodsDocument,
    "\n  mutation ShopPaymentStart($input: OrderPaymentStartInput!) {\n    orderPaymentStart(input: $input) { payment { redirectUrl } userErrors { message } }\n  }\n": typeof types.ShopPaymentStartDocument,
    "\n  query ShopQuote($input: OrderQuoteInput!) {\n    orderQuote(input: $input) {\n      quote {\n        lines { variantId name quantity unitPrice { amount currency } }\n        discount { amount currency }\n        shipping { amount currency }\n        tax { amount currency }\n        taxIncluded\n        total { amount currency }\n        shippingOptions { methodId name price { amount currency } }\n      }\n      userErrors { message }\n    }\n  }\n": typeof types.ShopQuoteDocument,
    "\n  query ShopSections {\n    sections { name path }\n  }\n": typeof types.ShopSectionsDocument,
    "\n  fragment ShopSelection on ListingSelection {\n    section\n    search\n    inStock\n    sort\n    filters { filter values min max }\n  }\n": typeof types.ShopSelectionFragmentDoc,
    "\n  fragment ShopFacet on Facet {\n    filter { slug name tooltip unit group { name } }\n    valueCount\n    values(first: 20) { ...ShopFacetValue }\n    range { min max histogram(buckets: 24) { min max count } }\n  }\n": typeof types.ShopFacetFragmentDoc,
    "\n  query ShopListing($path: String!, $after: String) {\n    listingAt(path: $path, first: 24, after: $after) {\n      path\n      totalCount\n      selection { ...ShopSelection }\n      section { name breadcrumbs { name path } }\n      subsections { section { name path } count }\n      facets { ...ShopFacet }\n      hits {\n        product { ...ShopCardProduct }\n        variant { ...ShopCardVariant }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n    currency\n  }\n": typeof types.ShopListingDocument,
    "\n  fragment ShopFacetValue on FacetValue {\n    value { slug label tooltip swatch }\n    count\n  }\n": typeof types.ShopFacetValueFragmentDoc,
    "\n  query ShopFacetSearch($path: String!, $filter: String!, $search: String) {\n    listingAt(path: $path) {\n      facet(filter: $filter) {\n        values(first: 50, search: $search) { ...ShopFacetValue }\n      }\n    }\n  }\n": typeof types.ShopFacetSearchDocument,
    "\n  query ShopFavourite($productId: ID!) {\n    favourite(target: { productId: $productId }) { savedAt }\n  }\n": typeof types.ShopFavouriteDocument,
    "\n  mutation ShopFavouriteAdd($productId: ID!) {\n    favouriteAdd(target: { productId: $productId }) { userErrors { message } }\n  }\n": typeof types.ShopFavouriteAddDocument,
    "\n  mutation ShopFavouriteRemove($productId: ID!) {\n    favouriteRemove(target: { productId: $productId }) { userErrors { message } }\n  }\n": typeof types.ShopFavouriteRemoveDocument,
    "\n  query ShopFavourites($after: String) {\n    favourites(after: $after) {\n      nodes { product { ...ShopCardProduct variants { ...ShopCardVariant } } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.ShopFavouritesDocument,
    "\n  query ShopProduct($slug: String!) {\n    product(slug: $slug) {\n      ...ShopCardProduct\n      description\n      sections { breadcrumbs { name path } }\n      attributes { name values }\n      variants { ...ShopCardVariant name attributes { values } available sale { name endsAt } }\n    }\n  }\n": typeof types.ShopProductDocument,
    "\n  query ShopRating($id: ID!) {\n    product(id: $id) { enrichment { rating ratingScale summary } }\n  }\n": typeof types.ShopRatingDocument,
    "\n  query ShopSupplierSearch($text: String!, $after: String) {\n    aggregatedSearch(text: $text, after: $after) {\n      totalCount\n      items { id title brand image offers { source url price { amount currency } } }\n      sources { name layer stale }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.ShopSupplierSearchDocument,
    "\n  fragment ShopCardProduct on Product { id slug name brand images }\n": typeof types.ShopCardProductFragmentDoc,
    "\n  fragment ShopCardVariant on Variant {\n    id\n    image\n    price { amount currency }\n    compareAtPrice { amount currency }\n  }\n": typeof types.ShopCardVariantFragmentDoc,
    "\n  query ShopSuggestions($text: String!) {\n    suggestions(text: $text, first: 4) {\n      phrases\n      sections { path breadcrumbs { name } }\n      hits { product { slug name images } }\n    }\n  }\n": typeof types.ShopSuggestionsDocument,
};
const documents: Documents = {
    "\n  query OfficeCache($minutes: Int!) {\n    cacheStatistics(minutes: $minutes) {\n      layers { layer hitRate }\n      staleReads\n      timeline { at memory redis database upstream failed }\n      memory { entries } snapshots { entries }\n      sources { name kinds status pausedUntil meanLatencyMs lastError timeline { at calls failures } }\n    }\n  }\n": types.OfficeCacheDocument,
    "\n  mutation OfficeCachePurge($input: CachePurgeInput!) { cachePurge(input: $input) { purgedCount userErrors { message } } }\n": types.OfficeCachePurgeDocument,
    "\n  query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {\n    product(id: $productId) { name }\n    explain(productId: $productId, section: $section, search: $search, filters: $filters, inStock: $inStock) {\n      listed\n      steps {\n        passed message\n        filter { slug name }\n        value { slug label rule }\n        clauses { text line column actual }\n      }\n    }\n  }\n": types.ConsoleExplainDocument,
    "\n  query ConsoleListing($path: String!) {\n    listingAt(path: $path, first: 0) {\n      totalCount\n      section { name }\n      selection { section search inStock filters { filter values min max } }\n    }\n  }\n": types.ConsoleListingDocument,
    "\n  query ConsoleProductChoices($search: String) { products(search: $search, first: 8) { nodes { id name } } }\n": types.ConsoleProductChoicesDocument,
    "\n  query ConsoleAttributeValues($slug: String!, $search: String, $first: Int!) {\n    filter(slug: $slug) { values(search: $search, first: $first) { slug label } }\n  }\n": types.ConsoleAttributeValuesDocument,
    "\n  query ConsoleFilter($slug: String!) {\n    filter(slug: $slug) {\n      slug name kind attribute tooltip unit status failure version\n      group { slug }\n      values { slug label rule tooltip swatch }\n      valueDetails { slug label tooltip swatch }\n      bindings(first: 1) { path }\n    }\n  }\n": types.ConsoleFilterDocument,
    "\n  mutation ConsoleFilterSave($input: FilterSaveInput!) {\n    filterSave(input: $input) { filter { slug version } userErrors { message } }\n  }\n": types.ConsoleFilterSaveDocument,
    "\n  mutation ConsoleFilterDelete($slug: String!, $expectedVersion: Int!) {\n    filterDelete(slug: $slug, expectedVersion: $expectedVersion) { userErrors { message } }\n  }\n": types.ConsoleFilterDeleteDocument,
    "query ConsoleGroups { filterGroups { slug name tooltip } }": types.ConsoleGroupsDocument,
    "\n  mutation ConsoleGroupSave($input: FilterGroupSaveInput!) {\n    filterGroupSave(input: $input) { userErrors { message } }\n  }\n": types.ConsoleGroupSaveDocument,
    "\n  mutation ConsoleGroupDelete($slug: String!) { filterGroupDelete(slug: $slug) { userErrors { message } } }\n": types.ConsoleGroupDeleteDocument,
    "\n  query ConsoleFilterHistory($slug: String!, $first: Int!, $before: Int) {\n    filter(slug: $slug) {\n      history(first: $first, before: $before) {\n        version savedAt savedBy deleted name attribute\n        values { slug label rule }\n      }\n    }\n  }\n": types.ConsoleFilterHistoryDocument,
    "\n  mutation ConsoleFilterRestore($slug: String!, $version: Int!, $expectedVersion: Int) {\n    filterRestore(slug: $slug, version: $version, expectedVersion: $expectedVersion) {\n      userErrors { message }\n    }\n  }\n": types.ConsoleFilterRestoreDocument,
    "\n  query ConsoleFilters($search: String, $deleted: Boolean, $after: String) {\n    filters(search: $search, deleted: $deleted, first: 50, after: $after) {\n      nodes {\n        slug name kind attribute status proposed version\n        group { name }\n        bindings(first: 3) { path }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.ConsoleFiltersDocument,
    "\n  query ConsoleAttributes($search: String) { attributes(search: $search, first: 50) { name } }\n": types.ConsoleAttributesDocument,
    "\n  subscription ConsoleFilterStatus($slug: String) { filterStatus(slug: $slug) { status } }\n": types.ConsoleFilterStatusDocument,
    "\n  mutation OfficeOrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { message } } }\n": types.OfficeOrderCancelDocument,
    "\n  mutation OfficeOrderComplete($id: ID!) { orderComplete(id: $id) { userErrors { message } } }\n": types.OfficeOrderCompleteDocument,
    "\n  mutation OfficeOrderShip($input: OrderShipInput!) { orderShip(input: $input) { userErrors { message } } }\n": types.OfficeOrderShipDocument,
    "\n  mutation OfficeOrderPaymentRecord($input: OrderPaymentRecordInput!) { orderPaymentRecord(input: $input) { userErrors { message } } }\n": types.OfficeOrderPaymentRecordDocument,
    "\n  mutation OfficeOrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { message } } }\n": types.OfficeOrderRefundDocument,
    "\n  query OfficeOrder($id: ID!) {\n    order(id: $id) {\n      id number state placedAt couponCode taxIncluded\n      lines { variantId name sku quantity refundedQuantity unitPrice { amount currency } total { amount currency } }\n      subtotal { amount currency } discount { amount currency } shipping { amount currency } tax { amount currency }\n      total { amount currency } paid { amount currency } refunded { amount currency }\n      contact { email phone }\n      address { name line1 line2 city region postalCode country }\n      shippingMethod { name }\n      shipment { carrier trackingCode }\n      payments { method status reference }\n      refunds { status amount { amount currency } }\n      timeline { kind at note }\n    }\n  }\n": types.OfficeOrderDocument,
    "\n  query OfficeOrders($search: String, $state: OrderState, $after: String) {\n    orders(search: $search, state: $state, first: 25, after: $after) {\n      nodes { id number state placedAt contact { email } total { amount currency } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.OfficeOrdersDocument,
    "\n  mutation OfficePartnerKeyCreate($input: PartnerKeyInput!) { partnerKeyCreate(input: $input) { secret userErrors { message } } }\n": types.OfficePartnerKeyCreateDocument,
    "\n  mutation OfficePartnerKeyUpdate($id: ID!, $input: PartnerKeyInput!) { partnerKeyUpdate(id: $id, input: $input) { userErrors { message } } }\n": types.OfficePartnerKeyUpdateDocument,
    "\n  query OfficePartnerKeys($after: String) {\n    partnerKeys(first: 25, after: $after) {\n      nodes { id name prefix scopes rateLimitPerMinute createdAt revokedAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.OfficePartnerKeysDocument,
    "\n  mutation OfficePartnerKeyRevoke($id: ID!) { partnerKeyRevoke(id: $id) { userErrors { message } } }\n": types.OfficePartnerKeyRevokeDocument,
    "\n  mutation OfficeProductSave($input: ProductSaveInput!) {\n    productSave(input: $input) { userErrors { message } }\n  }\n": types.OfficeProductSaveDocument,
    "\n  query OfficeProduct($id: ID!) {\n    product(id: $id) {\n      id name slug published descriptionHtml\n      attributes { name values }\n      variants {\n        id name sku published\n        catalogPrice { amount currency }\n        catalogCompareAtPrice { amount }\n        stock { onHand reserved available }\n      }\n    }\n  }\n": types.OfficeProductDocument,
    "\n  mutation OfficeProductDelete($id: ID!) {\n    productDelete(id: $id) { userErrors { message } }\n  }\n": types.OfficeProductDeleteDocument,
    "\n  query OfficeProducts($search: String, $after: String) {\n    products(search: $search, first: 25, after: $after) {\n      totalCount\n      nodes { id name published sections { name } variants { price { amount currency } available } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.OfficeProductsDocument,
    "\n  query OfficeStockLedger($variantId: ID!, $after: String) {\n    stockLedger(variantId: $variantId, first: 5, after: $after) {\n      nodes { at reason onHandChange available note }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.OfficeStockLedgerDocument,
    "\n  mutation OfficeStockChange($variantId: ID!, $units: Int!, $note: String, $counted: Boolean!) {\n    stockSet(input: { variantId: $variantId, onHand: $units, note: $note }) @include(if: $counted) { userErrors { message } }\n    stockAdjust(input: { variantId: $variantId, change: $units, note: $note }) @skip(if: $counted) { userErrors { message } }\n  }\n": types.OfficeStockChangeDocument,
    "\n  mutation OfficeVariantSave($input: VariantSaveInput!) {\n    variantSave(input: $input) { userErrors { message } }\n  }\n": types.OfficeVariantSaveDocument,
    "\n  query OfficeActivity($minutes: Int!, $saleId: ID) {\n    orderActivity(minutes: $minutes, buckets: 60, saleId: $saleId) { at orders available }\n  }\n": types.OfficeActivityDocument,
    "\n  mutation OfficeCouponSave($input: CouponSaveInput!) { couponSave(input: $input) { userErrors { message } } }\n": types.OfficeCouponSaveDocument,
    "\n  query OfficeCoupons($search: String, $after: String) {\n    coupons(search: $search, first: 25, after: $after) {\n      nodes { code percentOff amountOff { amount currency } uses maxUses maxUsesPerCustomer minTotal { amount currency } startsAt endsAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.OfficeCouponsDocument,
    "\n  mutation OfficeCouponDelete($code: String!) { couponDelete(code: $code) { userErrors { message } } }\n": types.OfficeCouponDeleteDocument,
    "\n  mutation OfficeSaleSave($input: SaleSaveInput!) { saleSave(input: $input) { userErrors { message } } }\n": types.OfficeSaleSaveDocument,
    "\n  query OfficeSaleCandidates($search: String!) {\n    products(search: $search, first: 5) {\n      nodes { id name variants { id name catalogPrice { amount } } }\n    }\n  }\n": types.OfficeSaleCandidatesDocument,
    "\n  query OfficeSale($id: ID!, $after: String) {\n    sale(id: $id) {\n      id name status startsAt endsAt perCustomerLimit itemCount\n      items(first: 1000, after: $after) { variantId name price { amount currency } }\n    }\n  }\n": types.OfficeSaleDocument,
    "\n  mutation OfficeSaleDelete($id: ID!) { saleDelete(id: $id) { userErrors { message } } }\n": types.OfficeSaleDeleteDocument,
    "\n  query OfficeSales($after: String) {\n    sales(after: $after) {\n      nodes { id name status startsAt endsAt itemCount }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.OfficeSalesDocument,
    "\n  query OfficeDeadLetters($after: String) {\n    deadLetters(first: 20, after: $after) {\n      nodes { id topic consumer payload attempts error failedAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.OfficeDeadLettersDocument,
    "\n  mutation OfficeDeadLettersReplay($ids: [ID!]) { deadLettersReplay(ids: $ids) { replayed } }\n": types.OfficeDeadLettersReplayDocument,
    "\n  query OfficeQueues { queues { topic consumer waiting dead } }\n": types.OfficeQueuesDocument,
    "\n  query ConsoleRuleCompletions($rule: String!, $offset: Int!) {\n    ruleCompletions(rule: $rule, offset: $offset) { from to options { label text kind } }\n  }\n": types.ConsoleRuleCompletionsDocument,
    "\n  query ConsoleRulePreview($rule: String!, $filter: String, $value: String) {\n    rulePreview(rule: $rule, filter: $filter, value: $value) {\n      matchCount\n      sample(first: 6) { id name images }\n      problems { message line column length suggestion }\n      joining { count sample(first: 3) { id name images } }\n      leaving { count sample(first: 3) { id name images } }\n    }\n  }\n": types.ConsoleRulePreviewDocument,
    "\n  query ConsoleUncovered($rules: [String!]!) {\n    uncoveredValues(rules: $rules) {\n      productCount\n      values(first: 20) { attribute value productCount }\n    }\n  }\n": types.ConsoleUncoveredDocument,
    "\n  query ConsoleFilterChoices($search: String) {\n    filters(search: $search, first: 250) { nodes { slug name group { name } } }\n  }\n": types.ConsoleFilterChoicesDocument,
    "\n  mutation ConsoleBind($section: String, $filters: [String!], $tooltip: String, $version: Int) {\n    sectionFiltersSet(section: $section, filters: $filters, tooltip: $tooltip, expectedVersion: $version) {\n      userErrors { message }\n    }\n  }\n": types.ConsoleBindDocument,
    "\n  query ConsoleSections($first: Int!, $after: String) {\n    sectionList(first: $first, after: $after) { nodes { name path } pageInfo { hasNextPage endCursor } }\n  }\n": types.ConsoleSectionsDocument,
    "\n  query ConsoleBindings($first: Int!, $after: String) {\n    filterBindings(first: $first, after: $after) { path proposed }\n  }\n": types.ConsoleBindingsDocument,
    "\n  query ConsoleCatalogFilters {\n    catalogFilters { slug name group { name } }\n    filterBindings(first: 1) { path version }\n  }\n": types.ConsoleCatalogFiltersDocument,
    "\n  query ConsoleSectionFilters($path: String!) {\n    section(path: $path) { filters { slug name group { name } } filtersTooltip filtersVersion }\n  }\n": types.ConsoleSectionFiltersDocument,
    "query ConsoleTokenCheck { currency }": types.ConsoleTokenCheckDocument,
    "\n  mutation ShopGuestSession {\n    guestSessionCreate { token userErrors { message } }\n  }\n": types.ShopGuestSessionDocument,
    "\n  fragment ShopCart on Cart {\n    quantity\n    subtotal { amount currency }\n    lines {\n      variantId\n      name\n      quantity\n      total { amount currency }\n      variant { image product { slug images } }\n    }\n  }\n": types.ShopCartFragmentDoc,
    "\n  query ShopCartContents { cart { ...ShopCart } }\n": types.ShopCartContentsDocument,
    "\n  mutation ShopCartLineAdd($variantId: ID!) {\n    cartLineAdd(variantId: $variantId) { cart { ...ShopCart } userErrors { message } }\n  }\n": types.ShopCartLineAddDocument,
    "\n  mutation ShopCartLineSet($variantId: ID!, $quantity: Int!) {\n    cartLineSet(variantId: $variantId, quantity: $quantity) { cart { ...ShopCart } userErrors { message } }\n  }\n": types.ShopCartLineSetDocument,
    "\n  mutation ShopCartClear { cartClear { cart { ...ShopCart } userErrors { message } } }\n": types.ShopCartClearDocument,
    "\n  mutation ShopOrderPlace($input: OrderPlaceInput!) {\n    orderPlace(input: $input) { order { id } userErrors { message } }\n  }\n": types.ShopOrderPlaceDocument,
    "\n  fragment ShopOrder on Order {\n    id\n    number\n    state\n    lines { variantId name quantity unitPrice { amount currency } }\n    discount { amount currency }\n    shipping { amount currency }\n    tax { amount currency }\n    taxIncluded\n    total { amount currency }\n    address { name line1 city country }\n    shipment { carrier trackingCode }\n    payments { status instructions redirectUrl }\n    timeline { kind at }\n  }\n": types.ShopOrderFragmentDoc,
    "\n  query ShopOrderById($id: ID!) { order(id: $id) { ...ShopOrder } }\n": types.ShopOrderByIdDocument,
    "\n  subscription ShopOrderChanged($id: ID!) { orderChanged(id: $id) { ...ShopOrder } }\n": types.ShopOrderChangedDocument,
    "\n  query ShopMyOrders($after: String) {\n    myOrders(after: $after) {\n      nodes { id number state placedAt total { amount currency } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.ShopMyOrdersDocument,
    "\n  query ShopPaymentMethods { paymentMethods { kind name enabled } }\n": types.ShopPaymentMethodsDocument,
    "\n  mutation ShopPaymentStart($input: OrderPaymentStartInput!) {\n    orderPaymentStart(input: $input) { payment { redirectUrl } userErrors { message } }\n  }\n": types.ShopPaymentStartDocument,
    "\n  query ShopQuote($input: OrderQuoteInput!) {\n    orderQuote(input: $input) {\n      quote {\n        lines { variantId name quantity unitPrice { amount currency } }\n        discount { amount currency }\n        shipping { amount currency }\n        tax { amount currency }\n        taxIncluded\n        total { amount currency }\n        shippingOptions { methodId name price { amount currency } }\n      }\n      userErrors { message }\n    }\n  }\n": types.ShopQuoteDocument,
    "\n  query ShopSections {\n    sections { name path }\n  }\n": types.ShopSectionsDocument,
    "\n  fragment ShopSelection on ListingSelection {\n    section\n    search\n    inStock\n    sort\n    filters { filter values min max }\n  }\n": types.ShopSelectionFragmentDoc,
    "\n  fragment ShopFacet on Facet {\n    filter { slug name tooltip unit group { name } }\n    valueCount\n    values(first: 20) { ...ShopFacetValue }\n    range { min max histogram(buckets: 24) { min max count } }\n  }\n": types.ShopFacetFragmentDoc,
    "\n  query ShopListing($path: String!, $after: String) {\n    listingAt(path: $path, first: 24, after: $after) {\n      path\n      totalCount\n      selection { ...ShopSelection }\n      section { name breadcrumbs { name path } }\n      subsections { section { name path } count }\n      facets { ...ShopFacet }\n      hits {\n        product { ...ShopCardProduct }\n        variant { ...ShopCardVariant }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n    currency\n  }\n": types.ShopListingDocument,
    "\n  fragment ShopFacetValue on FacetValue {\n    value { slug label tooltip swatch }\n    count\n  }\n": types.ShopFacetValueFragmentDoc,
    "\n  query ShopFacetSearch($path: String!, $filter: String!, $search: String) {\n    listingAt(path: $path) {\n      facet(filter: $filter) {\n        values(first: 50, search: $search) { ...ShopFacetValue }\n      }\n    }\n  }\n": types.ShopFacetSearchDocument,
    "\n  query ShopFavourite($productId: ID!) {\n    favourite(target: { productId: $productId }) { savedAt }\n  }\n": types.ShopFavouriteDocument,
    "\n  mutation ShopFavouriteAdd($productId: ID!) {\n    favouriteAdd(target: { productId: $productId }) { userErrors { message } }\n  }\n": types.ShopFavouriteAddDocument,
    "\n  mutation ShopFavouriteRemove($productId: ID!) {\n    favouriteRemove(target: { productId: $productId }) { userErrors { message } }\n  }\n": types.ShopFavouriteRemoveDocument,
    "\n  query ShopFavourites($after: String) {\n    favourites(after: $after) {\n      nodes { product { ...ShopCardProduct variants { ...ShopCardVariant } } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.ShopFavouritesDocument,
    "\n  query ShopProduct($slug: String!) {\n    product(slug: $slug) {\n      ...ShopCardProduct\n      description\n      sections { breadcrumbs { name path } }\n      attributes { name values }\n      variants { ...ShopCardVariant name attributes { values } available sale { name endsAt } }\n    }\n  }\n": types.ShopProductDocument,
    "\n  query ShopRating($id: ID!) {\n    product(id: $id) { enrichment { rating ratingScale summary } }\n  }\n": types.ShopRatingDocument,
    "\n  query ShopSupplierSearch($text: String!, $after: String) {\n    aggregatedSearch(text: $text, after: $after) {\n      totalCount\n      items { id title brand image offers { source url price { amount currency } } }\n      sources { name layer stale }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.ShopSupplierSearchDocument,
    "\n  fragment ShopCardProduct on Product { id slug name brand images }\n": types.ShopCardProductFragmentDoc,
    "\n  fragment ShopCardVariant on Variant {\n    id\n    image\n    price { amount currency }\n    compareAtPrice { amount currency }\n  }\n": types.ShopCardVariantFragmentDoc,
    "\n  query ShopSuggestions($text: String!) {\n    suggestions(text: $text, first: 4) {\n      phrases\n      sections { path breadcrumbs { name } }\n      hits { product { slug name images } }\n    }\n  }\n": types.ShopSuggestionsDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeCache($minutes: Int!) {\n    cacheStatistics(minutes: $minutes) {\n      layers { layer hitRate }\n      staleReads\n      timeline { at memory redis database upstream failed }\n      memory { entries } snapshots { entries }\n      sources { name kinds status pausedUntil meanLatencyMs lastError timeline { at calls failures } }\n    }\n  }\n"): typeof import('./graphql').OfficeCacheDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeCachePurge($input: CachePurgeInput!) { cachePurge(input: $input) { purgedCount userErrors { message } } }\n"): typeof import('./graphql').OfficeCachePurgeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {\n    product(id: $productId) { name }\n    explain(productId: $productId, section: $section, search: $search, filters: $filters, inStock: $inStock) {\n      listed\n      steps {\n        passed message\n        filter { slug name }\n        value { slug label rule }\n        clauses { text line column actual }\n      }\n    }\n  }\n"): typeof import('./graphql').ConsoleExplainDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleListing($path: String!) {\n    listingAt(path: $path, first: 0) {\n      totalCount\n      section { name }\n      selection { section search inStock filters { filter values min max } }\n    }\n  }\n"): typeof import('./graphql').ConsoleListingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleProductChoices($search: String) { products(search: $search, first: 8) { nodes { id name } } }\n"): typeof import('./graphql').ConsoleProductChoicesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleAttributeValues($slug: String!, $search: String, $first: Int!) {\n    filter(slug: $slug) { values(search: $search, first: $first) { slug label } }\n  }\n"): typeof import('./graphql').ConsoleAttributeValuesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleFilter($slug: String!) {\n    filter(slug: $slug) {\n      slug name kind attribute tooltip unit status failure version\n      group { slug }\n      values { slug label rule tooltip swatch }\n      valueDetails { slug label tooltip swatch }\n      bindings(first: 1) { path }\n    }\n  }\n"): typeof import('./graphql').ConsoleFilterDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleFilterSave($input: FilterSaveInput!) {\n    filterSave(input: $input) { filter { slug version } userErrors { message } }\n  }\n"): typeof import('./graphql').ConsoleFilterSaveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleFilterDelete($slug: String!, $expectedVersion: Int!) {\n    filterDelete(slug: $slug, expectedVersion: $expectedVersion) { userErrors { message } }\n  }\n"): typeof import('./graphql').ConsoleFilterDeleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query ConsoleGroups { filterGroups { slug name tooltip } }"): typeof import('./graphql').ConsoleGroupsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleGroupSave($input: FilterGroupSaveInput!) {\n    filterGroupSave(input: $input) { userErrors { message } }\n  }\n"): typeof import('./graphql').ConsoleGroupSaveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleGroupDelete($slug: String!) { filterGroupDelete(slug: $slug) { userErrors { message } } }\n"): typeof import('./graphql').ConsoleGroupDeleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleFilterHistory($slug: String!, $first: Int!, $before: Int) {\n    filter(slug: $slug) {\n      history(first: $first, before: $before) {\n        version savedAt savedBy deleted name attribute\n        values { slug label rule }\n      }\n    }\n  }\n"): typeof import('./graphql').ConsoleFilterHistoryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleFilterRestore($slug: String!, $version: Int!, $expectedVersion: Int) {\n    filterRestore(slug: $slug, version: $version, expectedVersion: $expectedVersion) {\n      userErrors { message }\n    }\n  }\n"): typeof import('./graphql').ConsoleFilterRestoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleFilters($search: String, $deleted: Boolean, $after: String) {\n    filters(search: $search, deleted: $deleted, first: 50, after: $after) {\n      nodes {\n        slug name kind attribute status proposed version\n        group { name }\n        bindings(first: 3) { path }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').ConsoleFiltersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleAttributes($search: String) { attributes(search: $search, first: 50) { name } }\n"): typeof import('./graphql').ConsoleAttributesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription ConsoleFilterStatus($slug: String) { filterStatus(slug: $slug) { status } }\n"): typeof import('./graphql').ConsoleFilterStatusDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeOrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { message } } }\n"): typeof import('./graphql').OfficeOrderCancelDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeOrderComplete($id: ID!) { orderComplete(id: $id) { userErrors { message } } }\n"): typeof import('./graphql').OfficeOrderCompleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeOrderShip($input: OrderShipInput!) { orderShip(input: $input) { userErrors { message } } }\n"): typeof import('./graphql').OfficeOrderShipDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeOrderPaymentRecord($input: OrderPaymentRecordInput!) { orderPaymentRecord(input: $input) { userErrors { message } } }\n"): typeof import('./graphql').OfficeOrderPaymentRecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeOrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { message } } }\n"): typeof import('./graphql').OfficeOrderRefundDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeOrder($id: ID!) {\n    order(id: $id) {\n      id number state placedAt couponCode taxIncluded\n      lines { variantId name sku quantity refundedQuantity unitPrice { amount currency } total { amount currency } }\n      subtotal { amount currency } discount { amount currency } shipping { amount currency } tax { amount currency }\n      total { amount currency } paid { amount currency } refunded { amount currency }\n      contact { email phone }\n      address { name line1 line2 city region postalCode country }\n      shippingMethod { name }\n      shipment { carrier trackingCode }\n      payments { method status reference }\n      refunds { status amount { amount currency } }\n      timeline { kind at note }\n    }\n  }\n"): typeof import('./graphql').OfficeOrderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeOrders($search: String, $state: OrderState, $after: String) {\n    orders(search: $search, state: $state, first: 25, after: $after) {\n      nodes { id number state placedAt contact { email } total { amount currency } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').OfficeOrdersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficePartnerKeyCreate($input: PartnerKeyInput!) { partnerKeyCreate(input: $input) { secret userErrors { message } } }\n"): typeof import('./graphql').OfficePartnerKeyCreateDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficePartnerKeyUpdate($id: ID!, $input: PartnerKeyInput!) { partnerKeyUpdate(id: $id, input: $input) { userErrors { message } } }\n"): typeof import('./graphql').OfficePartnerKeyUpdateDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficePartnerKeys($after: String) {\n    partnerKeys(first: 25, after: $after) {\n      nodes { id name prefix scopes rateLimitPerMinute createdAt revokedAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').OfficePartnerKeysDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficePartnerKeyRevoke($id: ID!) { partnerKeyRevoke(id: $id) { userErrors { message } } }\n"): typeof import('./graphql').OfficePartnerKeyRevokeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeProductSave($input: ProductSaveInput!) {\n    productSave(input: $input) { userErrors { message } }\n  }\n"): typeof import('./graphql').OfficeProductSaveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeProduct($id: ID!) {\n    product(id: $id) {\n      id name slug published descriptionHtml\n      attributes { name values }\n      variants {\n        id name sku published\n        catalogPrice { amount currency }\n        catalogCompareAtPrice { amount }\n        stock { onHand reserved available }\n      }\n    }\n  }\n"): typeof import('./graphql').OfficeProductDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeProductDelete($id: ID!) {\n    productDelete(id: $id) { userErrors { message } }\n  }\n"): typeof import('./graphql').OfficeProductDeleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeProducts($search: String, $after: String) {\n    products(search: $search, first: 25, after: $after) {\n      totalCount\n      nodes { id name published sections { name } variants { price { amount currency } available } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').OfficeProductsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeStockLedger($variantId: ID!, $after: String) {\n    stockLedger(variantId: $variantId, first: 5, after: $after) {\n      nodes { at reason onHandChange available note }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').OfficeStockLedgerDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeStockChange($variantId: ID!, $units: Int!, $note: String, $counted: Boolean!) {\n    stockSet(input: { variantId: $variantId, onHand: $units, note: $note }) @include(if: $counted) { userErrors { message } }\n    stockAdjust(input: { variantId: $variantId, change: $units, note: $note }) @skip(if: $counted) { userErrors { message } }\n  }\n"): typeof import('./graphql').OfficeStockChangeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeVariantSave($input: VariantSaveInput!) {\n    variantSave(input: $input) { userErrors { message } }\n  }\n"): typeof import('./graphql').OfficeVariantSaveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeActivity($minutes: Int!, $saleId: ID) {\n    orderActivity(minutes: $minutes, buckets: 60, saleId: $saleId) { at orders available }\n  }\n"): typeof import('./graphql').OfficeActivityDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeCouponSave($input: CouponSaveInput!) { couponSave(input: $input) { userErrors { message } } }\n"): typeof import('./graphql').OfficeCouponSaveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeCoupons($search: String, $after: String) {\n    coupons(search: $search, first: 25, after: $after) {\n      nodes { code percentOff amountOff { amount currency } uses maxUses maxUsesPerCustomer minTotal { amount currency } startsAt endsAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').OfficeCouponsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeCouponDelete($code: String!) { couponDelete(code: $code) { userErrors { message } } }\n"): typeof import('./graphql').OfficeCouponDeleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeSaleSave($input: SaleSaveInput!) { saleSave(input: $input) { userErrors { message } } }\n"): typeof import('./graphql').OfficeSaleSaveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeSaleCandidates($search: String!) {\n    products(search: $search, first: 5) {\n      nodes { id name variants { id name catalogPrice { amount } } }\n    }\n  }\n"): typeof import('./graphql').OfficeSaleCandidatesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeSale($id: ID!, $after: String) {\n    sale(id: $id) {\n      id name status startsAt endsAt perCustomerLimit itemCount\n      items(first: 1000, after: $after) { variantId name price { amount currency } }\n    }\n  }\n"): typeof import('./graphql').OfficeSaleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeSaleDelete($id: ID!) { saleDelete(id: $id) { userErrors { message } } }\n"): typeof import('./graphql').OfficeSaleDeleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeSales($after: String) {\n    sales(after: $after) {\n      nodes { id name status startsAt endsAt itemCount }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').OfficeSalesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeDeadLetters($after: String) {\n    deadLetters(first: 20, after: $after) {\n      nodes { id topic consumer payload attempts error failedAt }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').OfficeDeadLettersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OfficeDeadLettersReplay($ids: [ID!]) { deadLettersReplay(ids: $ids) { replayed } }\n"): typeof import('./graphql').OfficeDeadLettersReplayDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OfficeQueues { queues { topic consumer waiting dead } }\n"): typeof import('./graphql').OfficeQueuesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleRuleCompletions($rule: String!, $offset: Int!) {\n    ruleCompletions(rule: $rule, offset: $offset) { from to options { label text kind } }\n  }\n"): typeof import('./graphql').ConsoleRuleCompletionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleRulePreview($rule: String!, $filter: String, $value: String) {\n    rulePreview(rule: $rule, filter: $filter, value: $value) {\n      matchCount\n      sample(first: 6) { id name images }\n      problems { message line column length suggestion }\n      joining { count sample(first: 3) { id name images } }\n      leaving { count sample(first: 3) { id name images } }\n    }\n  }\n"): typeof import('./graphql').ConsoleRulePreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleUncovered($rules: [String!]!) {\n    uncoveredValues(rules: $rules) {\n      productCount\n      values(first: 20) { attribute value productCount }\n    }\n  }\n"): typeof import('./graphql').ConsoleUncoveredDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleFilterChoices($search: String) {\n    filters(search: $search, first: 250) { nodes { slug name group { name } } }\n  }\n"): typeof import('./graphql').ConsoleFilterChoicesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleBind($section: String, $filters: [String!], $tooltip: String, $version: Int) {\n    sectionFiltersSet(section: $section, filters: $filters, tooltip: $tooltip, expectedVersion: $version) {\n      userErrors { message }\n    }\n  }\n"): typeof import('./graphql').ConsoleBindDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleSections($first: Int!, $after: String) {\n    sectionList(first: $first, after: $after) { nodes { name path } pageInfo { hasNextPage endCursor } }\n  }\n"): typeof import('./graphql').ConsoleSectionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleBindings($first: Int!, $after: String) {\n    filterBindings(first: $first, after: $after) { path proposed }\n  }\n"): typeof import('./graphql').ConsoleBindingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleCatalogFilters {\n    catalogFilters { slug name group { name } }\n    filterBindings(first: 1) { path version }\n  }\n"): typeof import('./graphql').ConsoleCatalogFiltersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleSectionFilters($path: String!) {\n    section(path: $path) { filters { slug name group { name } } filtersTooltip filtersVersion }\n  }\n"): typeof import('./graphql').ConsoleSectionFiltersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query ConsoleTokenCheck { currency }"): typeof import('./graphql').ConsoleTokenCheckDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ShopGuestSession {\n    guestSessionCreate { token userErrors { message } }\n  }\n"): typeof import('./graphql').ShopGuestSessionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShopCart on Cart {\n    quantity\n    subtotal { amount currency }\n    lines {\n      variantId\n      name\n      quantity\n      total { amount currency }\n      variant { image product { slug images } }\n    }\n  }\n"): typeof import('./graphql').ShopCartFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopCartContents { cart { ...ShopCart } }\n"): typeof import('./graphql').ShopCartContentsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ShopCartLineAdd($variantId: ID!) {\n    cartLineAdd(variantId: $variantId) { cart { ...ShopCart } userErrors { message } }\n  }\n"): typeof import('./graphql').ShopCartLineAddDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ShopCartLineSet($variantId: ID!, $quantity: Int!) {\n    cartLineSet(variantId: $variantId, quantity: $quantity) { cart { ...ShopCart } userErrors { message } }\n  }\n"): typeof import('./graphql').ShopCartLineSetDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ShopCartClear { cartClear { cart { ...ShopCart } userErrors { message } } }\n"): typeof import('./graphql').ShopCartClearDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ShopOrderPlace($input: OrderPlaceInput!) {\n    orderPlace(input: $input) { order { id } userErrors { message } }\n  }\n"): typeof import('./graphql').ShopOrderPlaceDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShopOrder on Order {\n    id\n    number\n    state\n    lines { variantId name quantity unitPrice { amount currency } }\n    discount { amount currency }\n    shipping { amount currency }\n    tax { amount currency }\n    taxIncluded\n    total { amount currency }\n    address { name line1 city country }\n    shipment { carrier trackingCode }\n    payments { status instructions redirectUrl }\n    timeline { kind at }\n  }\n"): typeof import('./graphql').ShopOrderFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopOrderById($id: ID!) { order(id: $id) { ...ShopOrder } }\n"): typeof import('./graphql').ShopOrderByIdDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription ShopOrderChanged($id: ID!) { orderChanged(id: $id) { ...ShopOrder } }\n"): typeof import('./graphql').ShopOrderChangedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopMyOrders($after: String) {\n    myOrders(after: $after) {\n      nodes { id number state placedAt total { amount currency } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').ShopMyOrdersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopPaymentMethods { paymentMethods { kind name enabled } }\n"): typeof import('./graphql').ShopPaymentMethodsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ShopPaymentStart($input: OrderPaymentStartInput!) {\n    orderPaymentStart(input: $input) { payment { redirectUrl } userErrors { message } }\n  }\n"): typeof import('./graphql').ShopPaymentStartDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopQuote($input: OrderQuoteInput!) {\n    orderQuote(input: $input) {\n      quote {\n        lines { variantId name quantity unitPrice { amount currency } }\n        discount { amount currency }\n        shipping { amount currency }\n        tax { amount currency }\n        taxIncluded\n        total { amount currency }\n        shippingOptions { methodId name price { amount currency } }\n      }\n      userErrors { message }\n    }\n  }\n"): typeof import('./graphql').ShopQuoteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopSections {\n    sections { name path }\n  }\n"): typeof import('./graphql').ShopSectionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShopSelection on ListingSelection {\n    section\n    search\n    inStock\n    sort\n    filters { filter values min max }\n  }\n"): typeof import('./graphql').ShopSelectionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShopFacet on Facet {\n    filter { slug name tooltip unit group { name } }\n    valueCount\n    values(first: 20) { ...ShopFacetValue }\n    range { min max histogram(buckets: 24) { min max count } }\n  }\n"): typeof import('./graphql').ShopFacetFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopListing($path: String!, $after: String) {\n    listingAt(path: $path, first: 24, after: $after) {\n      path\n      totalCount\n      selection { ...ShopSelection }\n      section { name breadcrumbs { name path } }\n      subsections { section { name path } count }\n      facets { ...ShopFacet }\n      hits {\n        product { ...ShopCardProduct }\n        variant { ...ShopCardVariant }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n    currency\n  }\n"): typeof import('./graphql').ShopListingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShopFacetValue on FacetValue {\n    value { slug label tooltip swatch }\n    count\n  }\n"): typeof import('./graphql').ShopFacetValueFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopFacetSearch($path: String!, $filter: String!, $search: String) {\n    listingAt(path: $path) {\n      facet(filter: $filter) {\n        values(first: 50, search: $search) { ...ShopFacetValue }\n      }\n    }\n  }\n"): typeof import('./graphql').ShopFacetSearchDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopFavourite($productId: ID!) {\n    favourite(target: { productId: $productId }) { savedAt }\n  }\n"): typeof import('./graphql').ShopFavouriteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ShopFavouriteAdd($productId: ID!) {\n    favouriteAdd(target: { productId: $productId }) { userErrors { message } }\n  }\n"): typeof import('./graphql').ShopFavouriteAddDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ShopFavouriteRemove($productId: ID!) {\n    favouriteRemove(target: { productId: $productId }) { userErrors { message } }\n  }\n"): typeof import('./graphql').ShopFavouriteRemoveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopFavourites($after: String) {\n    favourites(after: $after) {\n      nodes { product { ...ShopCardProduct variants { ...ShopCardVariant } } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').ShopFavouritesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopProduct($slug: String!) {\n    product(slug: $slug) {\n      ...ShopCardProduct\n      description\n      sections { breadcrumbs { name path } }\n      attributes { name values }\n      variants { ...ShopCardVariant name attributes { values } available sale { name endsAt } }\n    }\n  }\n"): typeof import('./graphql').ShopProductDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopRating($id: ID!) {\n    product(id: $id) { enrichment { rating ratingScale summary } }\n  }\n"): typeof import('./graphql').ShopRatingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopSupplierSearch($text: String!, $after: String) {\n    aggregatedSearch(text: $text, after: $after) {\n      totalCount\n      items { id title brand image offers { source url price { amount currency } } }\n      sources { name layer stale }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').ShopSupplierSearchDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShopCardProduct on Product { id slug name brand images }\n"): typeof import('./graphql').ShopCardProductFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShopCardVariant on Variant {\n    id\n    image\n    price { amount currency }\n    compareAtPrice { amount currency }\n  }\n"): typeof import('./graphql').ShopCardVariantFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ShopSuggestions($text: String!) {\n    suggestions(text: $text, first: 4) {\n      phrases\n      sections { path breadcrumbs { name } }\n      hits { product { slug name images } }\n    }\n  }\n"): typeof import('./graphql').ShopSuggestionsDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
